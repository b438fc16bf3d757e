#include "bench/learning/learner.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <mutex>

#include "bench/learning/piece_values.hpp"
#include "bench/statistics/elo.hpp"
#include "bench/training/course.hpp"
#include "bench/training/datagen.hpp"
#include "bench/training/games.hpp"
#include "bench/training/model.hpp"
#include "bench/training/related.hpp"
#include "bench/tuning/fit.hpp"
#include "bench/tuning/games.hpp"
#include "engine/core/files.hpp"
#include "variants/board/input_error.hpp"
#include "variants/board/text.hpp"
#include "variants/games/networks.hpp"

namespace gambeta::learning {
namespace {

using search::Clock;
using Shared = std::shared_ptr<const network::Network>;

constexpr std::chrono::minutes longest_round{30};
constexpr std::chrono::minutes longest_odds_games{10};
/// However short the time.
constexpr std::int64_t fewest_games = 40;
constexpr std::int64_t fewest_pairs = 4;
constexpr std::int64_t most_pairs = 600;
/// After so many rounds their games are set aside, and the champion carries on what they taught.
constexpr int rounds_an_era = 8;
/// A related network that is this many Elo weaker than the terms still learns sooner than they do.
constexpr int worst_start = -100;
/// For a network that has learnt already, and only needs to move a little.
constexpr float gentle_rate = 0.0005F;
/// For one that has learnt this very game for an era, and could lose more by forgetting than the new games teach.
constexpr float seasoned_rate = 0.0003F;
constexpr float seasoned_decay = 250;

class Learner {
 public:
  Learner(const Lesson& lesson, search::Control& control, const training::Warn& warn,
          const std::function<void(const std::string&)>& tell)
      : lesson_(lesson), control_(control), warn_(warn), tell_(tell) {}

  Outcome run() {
    std::filesystem::create_directories(as_path(folder_));
    read_record();
    find_champion();
    // Each round is twice as long as the last, as a better teacher earns more games. A seasoned one earns all.
    for (int shares = is_seasoned() ? 1 : 7; shares > 0 && !control_.stop;) {
      find_origin();
      if (control_.stop) break;
      const Clock::duration length = (lesson_.deadline - Clock::now()) / shares;
      play_round(std::min<Clock::duration>(length, longest_round));
      if (Clock::now() >= lesson_.deadline) break;
      if (length < longest_round) shares /= 2;
    }
    return outcome_;
  }

 private:
  std::string record_path() const { return folder_ + "/rounds.txt"; }
  std::string games_path(int round) const { return fmt::format("{}/round-{}.games", folder_, round); }

  /// A built-in network counts as an era's learning.
  int earlier_rounds() const {
    return variant_.definition.empty() && network::own_network(variant_) ? rounds_an_era : 0;
  }
  bool is_seasoned() const { return earlier_rounds() + outcome_.rounds >= rounds_an_era; }

  /// Each line starts with the Elo that its round gained.
  void read_record() {
    if (!std::filesystem::exists(as_path(record_path()))) return;
    record_ = read_file(record_path(), network::max_file_bytes);
    for (const std::string_view line : split(trim(record_), '\n')) {
      const std::optional<std::int64_t> gain = read_integer(line.substr(0, line.find(' ')));
      if (!gain) throw InputError(Message("list.colon", record_path(), Message("file.damaged")));
      ++outcome_.rounds;
      outcome_.elo += static_cast<double>(*gain);
    }
  }

  void find_champion() {
    EvaluationChoice choice = lesson_.options.search_settings().evaluation;
    if (std::filesystem::exists(as_path(lesson_.output))) choice.network = read_network(lesson_.output);
    const Evaluation evaluation(variant_, choice);
    champion_ = evaluation.network;
    if (champion_) return;

    const Clock::duration length =
        std::min<Clock::duration>((lesson_.deadline - Clock::now()) / 10, longest_odds_games);
    const study::Budget budget{.deadline = Clock::now() + length, .games = {}, .threads = lesson_.threads};
    const Weights weights = choice.weights
                                ? evaluation.weights
                                : learn_piece_values(lesson_.start, lesson_.options, budget, control_, tell_);
    if (control_.stop) return;
    // A network that adds nothing carries the weights.
    network::Network network = training::Model(variant_.inputs.labels.size(), network::lanes).quantised();
    std::ranges::fill(network.output_weights, 0);
    network.name_for(variant_, &weights);
    crown(std::make_shared<network::Network>(std::move(network)));
  }

  /// Every round of an era starts from the same network. To go on from the last would count its games twice.
  void find_origin() {
    const std::string path = fmt::format("{}/origin-{}.network", folder_, outcome_.rounds / rounds_an_era + 1);
    if (!std::filesystem::exists(as_path(path))) {
      const Shared origin = has_learnt(*champion_) ? champion_ : try_related();
      if (control_.stop) return;
      write_file(path, origin->write());
    }
    origin_ = read_network(path);
    origin_->check_fits(variant_);
  }

  /// Whether another game's network suits this one, only a match can tell. If not, it gives the champion.
  Shared try_related() {
    const Shared source = training::related_network(variant_);
    network::Network network = training::adapted(*source, variant_, read_weights_file(variant_, champion_->terms));
    network.name_for(variant_, nullptr);
    const Shared related = std::make_shared<network::Network>(std::move(network));
    const Clock::duration length =
        std::min<Clock::duration>((lesson_.deadline - Clock::now()) / 30, std::chrono::minutes(1));
    const int lead = play_match(related, 0, Clock::now() + length);
    if (control_.stop) return champion_;
    tell_(fmt::format("Starting from {}\n", lead > worst_start ? "the network of " + source->game : "the terms"));
    if (lead > 0) crown(related);
    return lead > worst_start ? related : champion_;
  }

  void crown(Shared network) {
    champion_ = std::move(network);
    write_file(lesson_.output, champion_->write());
  }

  search::Settings settings_with(Shared network) const {
    search::Settings settings = lesson_.options.search_settings();
    settings.threads = 1;
    settings.evaluation.network = std::move(network);
    settings.evaluation.weights.reset();
    return settings;
  }

  /// Later rounds search deeper.
  training::Conditions conditions_of(int round) const {
    return training::usual_conditions(variant_, std::min(400 + 100 * (earlier_rounds() + round), 5000));
  }

  void play_round(Clock::duration length) {
    const Clock::time_point start = Clock::now();
    const int round = outcome_.rounds + 1;
    play_games(round, start + length * 17 / 20);
    const Clock::time_point played = Clock::now();
    const Shared rival = train_rival(round);
    // Other machines' games can make training run late, and a short match must not then waste it.
    const Clock::duration shortest_match = std::max(length / 20, (Clock::now() - played) / 2);
    const int gain =
        rival ? std::max(0, play_match(rival, round, std::max(start + length, Clock::now() + shortest_match))) : 0;
    if (control_.stop) return;
    if (gain > 0) crown(rival);
    write_file(record_path(), record_ += fmt::format("{} Elo in round {}\n", gain, round));
    outcome_ = {round, outcome_.elo + gain};
    tell_(
        fmt::format("Round {}: {}; {:+.0f} Elo so far\n", round, gain > 0 ? "a new winner" : "no gain", outcome_.elo));
  }

  void play_games(int round, Clock::time_point until) {
    const training::Batch batch{.path = games_path(round),
                                .description = fmt::format("learn, round {}", round),
                                .settings = settings_with(champion_),
                                .conditions = conditions_of(round),
                                .seed = variant_.digest() + static_cast<std::uint64_t>(round),
                                .threads = lesson_.threads};
    const auto show = [&](const training::Stock& stock) {
      tell_(fmt::format("Round {}: {} games at {} nodes a move\n", round, stock.games, *batch.conditions.limits.nodes));
    };
    Clock::time_point shown = Clock::now();
    show(training::generate_games(lesson_.start, batch, control_, warn_, [&](const training::Stock& stock) {
      if (Clock::now() - shown > std::chrono::seconds(30)) {
        shown = Clock::now();
        show(stock);
      }
      return Clock::now() < until || stock.games < fewest_games;
    }));
  }

  /// Null if it was stopped.
  Shared train_rival(int round) const {
    if (control_.stop) return nullptr;
    training::Course course{.files = {}, .start = origin_, .threads = std::min(lesson_.threads, 4)};
    for (int recent = round; recent > (round - 1) / rounds_an_era * rounds_an_era; --recent) {
      if (std::filesystem::exists(as_path(games_path(recent)))) course.files.push_back(games_path(recent));
    }
    course.files.insert(course.files.end(), lesson_.more_games.begin(), lesson_.more_games.end());
    if (!origin_->stands_alone()) course.weights = origin_->terms;
    if (has_learnt(*origin_)) {
      course.rate = is_seasoned() ? seasoned_rate : gentle_rate;
      if (is_seasoned()) course.decay = seasoned_decay;
    } else {
      course.weights = tuned_terms(course);
      course.start = nullptr;
    }

    std::optional<training::Trained> trained = training::train(course, control_, warn_, [](const std::string&) {});
    if (!trained) return nullptr;
    tell_(fmt::format("Round {}: held-out error {:.6f} -> {:.6f}\n", round, trained->first_error, trained->last_error));
    return std::make_shared<network::Network>(std::move(trained->network));
  }

  /// With little data, fitting the terms gains as much as a network does, and the two gains partly add up.
  std::string tuned_terms(const training::Course& course) const {
    constexpr std::size_t most_positions = 1'500'000;
    const tuning::Games games = tuning::read_games(
        course.files, course.lambda, [](const Message&) {}, most_positions);
    const Weights start = read_weights_file(variant_, origin_->terms);
    return write_weights_file(variant_, tuning::fit(games.training, start, course.aim, {.epochs = 6, .spread = 40}));
  }

  static bool has_learnt(const network::Network& network) {
    return std::ranges::any_of(network.output_weights, [](int weight) { return weight != 0; });
  }

  /// The rival's lead over the champion in Elo, from pairs of games with one opening.
  int play_match(const Shared& rival, int round, Clock::time_point until) {
    training::Conditions conditions = conditions_of(round);
    conditions.noise = 0;
    const std::array settings{settings_with(rival), settings_with(champion_)};
    std::mutex mutex;
    // One drawn pair keeps the lead finite.
    statistics::Pentanomial pairs{0, 0, 1, 0, 0};
    std::atomic<std::int64_t> next = 0;
    training::on_threads(lesson_.threads, control_, [&](int /*thread*/) {
      std::array<search::Searcher, 2> searchers;
      for (search::Searcher& searcher : searchers) searcher.set_hash(training::hash_megabytes_for(conditions));
      const training::Player ours{searchers[0], settings[0]};
      const training::Player theirs{searchers[1], settings[1]};
      for (std::int64_t pair = 0; (pair = next++) < most_pairs && (Clock::now() < until || pair < fewest_pairs);) {
        const std::uint64_t seed = Random(round * most_pairs + pair).next();
        const Result as_white =
            training::play_game(lesson_.start, {{&ours, &theirs}}, conditions, seed, control_, &theirs).result;
        const Result as_black =
            training::play_game(lesson_.start, {{&theirs, &ours}}, conditions, seed, control_, &theirs).result;
        if (control_.stop) return;
        const std::lock_guard lock(mutex);
        ++pairs[std::lround(
            2 * (training::points_for(Color::white, as_white) + training::points_for(Color::black, as_black)))];
      }
    });
    if (control_.stop) return 0;
    const statistics::Score score = statistics::score_of(pairs).value();
    const auto lead = static_cast<int>(std::lround(statistics::elo_of(score.mean)));
    const auto games = 2 * (score.samples - 1);
    tell_(round == 0 ? fmt::format("A related game's network: {:+} Elo over {} games against the terms\n", lead, games)
                     : fmt::format("Round {}: {:+} Elo over {} games against the last winner\n", round, lead, games));
    return lead;
  }

  const Lesson& lesson_;
  search::Control& control_;
  const training::Warn& warn_;
  const std::function<void(const std::string&)>& tell_;
  const Variant& variant_ = lesson_.start.variant();
  std::string folder_ = lesson_.output + ".learning";
  std::string record_;
  Outcome outcome_;
  Shared origin_;
  Shared champion_;
};

}  // namespace

Outcome learn(const Lesson& lesson, search::Control& control, const training::Warn& warn,
              const std::function<void(const std::string&)>& tell) {
  return Learner(lesson, control, warn, tell).run();
}

}  // namespace gambeta::learning
