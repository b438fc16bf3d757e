#include "bench/study/study.hpp"

#include <future>
#include <mutex>

#include "bench/selfplay/arbiter.hpp"
#include "bench/study/odds_starts.hpp"
#include "variants/board/input_error.hpp"

namespace gambeta::study {
namespace {

using selfplay::Arbiter;
using selfplay::Plan;

/// Of each four games one is even. Piece values need more games than White's score does.
constexpr std::int64_t games_a_round = 4;
constexpr int odds_random_plies = 4;

/// Does work that needs a random opening, and says whether one outlasted its moves. A start so near its end that none
/// does says nothing of the game.
bool finds_opening(const std::function<void()>& work) {
  try {
    work();
    return true;
  } catch (const InputError& error) {
    if (error.message().code() != "selfplay.random_ends") throw;
    return false;
  }
}

class Gatherer {
 public:
  Gatherer(const Plan& plan, const Budget& budget, search::Control& control,
           const std::function<void(const Evidence&)>& on_game)
      : plan_(plan), budget_(budget), control_(control), on_game_(on_game), starts_(plan.openings.start()) {
    evidence_.kinds = starts_.kinds();
  }

  void work() {
    try {
      Arbiter arbiter(plan_, control_);
      search::Searcher judge;
      judge.set_hash(1);
      while (const std::optional<std::int64_t> number = take_game()) {
        finds_opening([&] { play(*number, arbiter, judge); });
      }
    } catch (const selfplay::Stopped&) {
      return;
    } catch (...) {
      control_.stop = true;
      throw;
    }
  }

  Evidence take_evidence() { return std::move(evidence_); }

 private:
  std::optional<std::int64_t> take_game() {
    const std::lock_guard lock(mutex_);
    const bool is_late = budget_.deadline && search::Clock::now() >= *budget_.deadline;
    if (control_.stop || is_late || next_ >= budget_.games.value_or(selfplay::max_games)) return std::nullopt;
    return next_++;
  }

  std::vector<double> present_worth() {
    const std::lock_guard lock(mutex_);
    return worth_;
  }

  void play(std::int64_t number, Arbiter& arbiter, search::Searcher& judge) {
    if (starts_.kinds().empty()) {
      hand_in(arbiter.play(number).outcome);
    } else if (number % games_a_round == 0) {
      hand_in(arbiter.play(number / games_a_round).outcome);
    } else {
      play_at_odds(number - number / games_a_round, judge);
    }
  }

  void play_at_odds(std::int64_t number, search::Searcher& judge) {
    Random random(Random(plan_.openings.seed()).next() + static_cast<std::uint64_t>(number));
    OddsStarts::Start start =
        starts_.make(static_cast<std::size_t>(number) % starts_.kinds().size(), present_worth(), random, judge);
    if (!start.game) return;
    Plan plan = plan_;
    plan.openings = selfplay::Openings(std::move(start.game), {}, odds_random_plies, random.next());
    const selfplay::Outcome outcome = Arbiter(plan, control_).play(0).outcome;
    hand_in(Sample{std::move(start.surplus), static_cast<double>(outcome.half_points(Color::white)) / 2});
  }

  void hand_in(const selfplay::Outcome& outcome) {
    const std::lock_guard lock(mutex_);
    evidence_.even_games.push_back(outcome);
    on_game_(evidence_);
  }

  void hand_in(Sample sample) {
    const std::lock_guard lock(mutex_);
    evidence_.odds_games.push_back(std::move(sample));
    if (evidence_.odds_games.size() == next_fit_) {
      // Results take over from the guess, so that later starts are close even if the evaluation is wrong.
      worth_ = fit_values(evidence_.odds_games, guess_, 1).weights;
      next_fit_ += next_fit_ / 2;
    }
    on_game_(evidence_);
  }

  const Plan& plan_;
  const Budget& budget_;
  search::Control& control_;
  const std::function<void(const Evidence&)>& on_game_;
  const OddsStarts starts_;
  const std::vector<double> guess_ = starts_.first_guess();

  std::mutex mutex_;
  Evidence evidence_;
  std::vector<double> worth_ = guess_;
  std::int64_t next_ = 0;
  std::size_t next_fit_ = 60;
};

}  // namespace

Plan plan_games(const AnyGame& start, const Options& options, const search::Limits& limits, std::uint64_t seed) {
  // For games whose rules never draw.
  constexpr int most_moves = 500;
  Plan plan{{start.clone(), {}, random_plies, seed}};
  plan.sides.fill(selfplay::Side::own(options, {limits}));
  plan.adjudication.max_moves = most_moves;
  plan.introduce_sides({});
  return plan;
}

bool has_openings(const Plan& plan) {
  search::Searcher judge;
  judge.set_hash(1);
  return finds_opening([&] { plan.openings.make(0, judge); });
}

Evidence gather_evidence(const Plan& plan, const Budget& budget, search::Control& control,
                         const std::function<void(const Evidence&)>& on_game) {
  Gatherer gatherer(plan, budget, control, on_game);
  std::vector<std::future<void>> helpers;
  try {
    for (int helper = 1; helper < budget.threads; ++helper)
      helpers.push_back(std::async(std::launch::async, &Gatherer::work, &gatherer));
  } catch (const std::system_error&) {
    control.stop = true;
    throw;
  }
  gatherer.work();
  for (std::future<void>& helper : helpers) helper.get();
  return gatherer.take_evidence();
}

}  // namespace gambeta::study
