#include "search/time_budget.hpp"

#include <algorithm>

namespace gambeta::search {

double time_needed(const Techniques& uses, int stable_iterations, int score_drop, double best_share_of_nodes) {
  if (!uses(Technique::stability)) return 1;
  const double instability = std::max(0.75, 1.45 - 0.12 * stable_iterations);
  const double worry = std::clamp(1 + score_drop / 87.0, 0.86, 1.55);
  const double rivalry = 1.93 - 1.45 * best_share_of_nodes;
  return instability * worry * rivalry;
}

TimeBudget::TimeBudget(const Limits& limits, const Settings& settings, const Control& control, Clock::time_point start,
                       Color side, int expected_turns)
    : control_(control), start_(start) {
  if (const std::optional<Milliseconds> left = limits.time_left[side]) {
    const Span increment = limits.increment[side];
    // A busy system can stall a process for a tenth of a second, so that much is kept in hand.
    constexpr Span reserve(150);
    const Span safe = std::max(Span(0), Span(*left - settings.move_overhead));
    const Span spendable = std::max(safe / 16, safe - reserve);
    const int turns = std::clamp(limits.moves_to_go.value_or(expected_turns), 1, expected_turns);
    const Span share = spendable / turns + increment * 0.8;
    limit_ = std::min(share * 4, spendable * (turns == 1 ? 0.8 : 0.5));
    // An iteration that starts at the aim ends well after it.
    aim_ = std::min(share * 0.7, *limit_);
  }
  if (limits.move_time) limit_ = std::min<Span>(limit_.value_or(*limits.move_time), *limits.move_time);
}

Milliseconds TimeBudget::elapsed() const { return std::chrono::duration_cast<Milliseconds>(Clock::now() - start_); }

TimeBudget::Span TimeBudget::used() {
  const Clock::time_point now = Clock::now();
  if (!control_.pondering) return now - counted_from_;
  counted_from_ = now;
  return Span(-1);
}

}  // namespace gambeta::search
