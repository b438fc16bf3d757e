#include <cmath>
#include <mutex>

#include "bench/training/games.hpp"
#include "bench/training/playing.hpp"
#include "engine/frontends/cli/command.hpp"
#include "engine/frontends/cli/game_flags.hpp"
#include "engine/frontends/cli/output.hpp"
#include "variants/games.hpp"
#include "variants/registry.hpp"

// Simultaneous perturbation stochastic approximation (SPSA). Each pair of games is between two sides whose constants
// are all nudged, at random, in opposite directions. The constants then move toward the winner's.
namespace gambeta::training::spsa {
namespace {

void declare(cli::Flags& flags) {
  cli::add_option_flags(flags, "bulldog");
  flags.add_value("games", "N", "How many games to play", "20000");
  flags.add_value("nodes", "N", "Search this many nodes a move", "20000");
  flags.add_value("seed", "N", "Chooses the openings and the nudges", "1");
  flags.add_value("concurrency", "N", "Games at once", "1");
}

struct Tuned {
  SearchStyle::Constant constant;
  double value;

  double nudge() const { return std::max(0.6, (constant.most - constant.least) / 10.0); }
  double within_range(double wanted) const { return std::clamp<double>(wanted, constant.least, constant.most); }
};

/// As the option takes them, each moved by its nudge times its sign.
std::string constants_text(const std::vector<Tuned>& tuned, const std::vector<int>& signs, int direction) {
  std::vector<std::string> parts;
  for (std::size_t at = 0; at < tuned.size(); ++at) {
    const double value = tuned[at].value + (direction == 0 ? 0 : direction * signs[at] * tuned[at].nudge());
    parts.push_back(fmt::format("{}={}", tuned[at].constant.name, std::lround(tuned[at].within_range(value))));
  }
  return fmt::format("{}", fmt::join(parts, ","));
}

int run(const cli::Flags& flags) {
  const auto number = [&](std::string_view name, std::int64_t min) {
    return flags.number(name, min, 1'000'000'000).value_or(0);
  };
  const Options options = cli::read_options(flags);
  const std::unique_ptr<AnyGame> model = new_game(options.variant(), {}, options.values());
  const Conditions conditions{.limits = {.nodes = number("nodes", 1), .in_game = true}};
  const std::int64_t pairs = number("games", 2) / 2;
  const std::int64_t seed = number("seed", 0);
  const auto threads = static_cast<int>(flags.number("concurrency", 1, 1024).value_or(1));

  SearchStyle start;
  visit_game(*model, [&]<class G>(const GameOf<G>&) { start = G::style.with(options.search_settings().constants); });
  std::vector<Tuned> tuned;
  for (const SearchStyle::Constant& constant : SearchStyle::constants()) {
    // A game that turns a technique off keeps it off.
    const int value = start.*constant.member;
    if (constant.least < constant.most && value >= constant.least)
      tuned.push_back({constant, static_cast<double>(value)});
  }

  std::mutex mutex;
  std::int64_t next = 0;
  search::Control& control = cli::interruption();
  on_threads(threads, control, [&](int /*thread*/) {
    std::array<search::Searcher, 2> searchers;
    std::array settings{options.search_settings(), options.search_settings()};
    const Player raised{searchers[0], settings[0]};
    const Player lowered{searchers[1], settings[1]};
    for (std::unique_lock lock(mutex); next < pairs && !control.stop;) {
      const std::int64_t pair = next++;
      Random random(Random(seed).next() + pair);
      std::vector<int> signs(tuned.size());
      for (int& sign : signs) sign = random.below(2) == 0 ? 1 : -1;
      settings[0].constants = constants_text(tuned, signs, 1);
      settings[1].constants = constants_text(tuned, signs, -1);
      const std::uint64_t opening = random.next();
      lock.unlock();
      const float points =
          points_for(Color::white, play_game(*model, {{&raised, &lowered}}, conditions, opening, control).result) +
          points_for(Color::black, play_game(*model, {{&lowered, &raised}}, conditions, opening, control).result);
      lock.lock();
      if (control.stop) return;
      // The usual schedule: steps shrink with the power 0.602, to a hundredth of a nudge for each point.
      const double warm_up = static_cast<double>(pairs) / 10;
      const double gain =
          0.01 * std::pow((warm_up + static_cast<double>(pairs)) / (warm_up + static_cast<double>(pair) + 1), 0.602);
      for (std::size_t at = 0; at < tuned.size(); ++at) {
        tuned[at].value = tuned[at].within_range(tuned[at].value + gain * tuned[at].nudge() * signs[at] * (points - 1));
      }
      if ((pair + 1) % 50 == 0)
        cli::print_progress(fmt::format("{} of {} games: {}\n", 2 * pair + 2, 2 * pairs, constants_text(tuned, {}, 0)));
    }
  });
  cli::print(constants_text(tuned, {}, 0) + '\n');
  return cli::interrupted() ? cli::exit_interrupted : cli::exit_success;
}

const cli::Registration registration({"spsa", "Tune the search's constants by self-play", declare, run});

}  // namespace
}  // namespace gambeta::training::spsa
