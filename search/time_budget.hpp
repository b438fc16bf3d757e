#pragma once

#include <optional>

#include "search/request.hpp"
#include "search/techniques.hpp"

namespace gambeta::search {

/// Best-move stability: time goes where the best move is new, its score is falling, or its rivals were hard to refute.
/// Gives a multiple of the usual share of the clock.
double time_needed(const Techniques& uses, int stable_iterations, int score_drop, double best_share_of_nodes);

/// How long one search may take.
class TimeBudget {
 public:
  TimeBudget(const Limits& limits, const Settings& settings, const Control& control, Clock::time_point start,
             Color side, int expected_turns);

  Milliseconds elapsed() const;
  /// The search is spending its own clock, so time that it does not use is saved.
  bool is_on_clock() const { return aim_ && !control_.pondering; }
  bool is_limited() const { return limit_.has_value(); }
  /// The search must stop now.
  bool is_spent() { return limit_ && used() >= *limit_; }
  /// Preparations must end, and leave the rest to the search.
  bool is_half_spent() { return limit_ && used() >= aim_.value_or(*limit_) / 2; }
  /// Adds the time that preparations took to the search's share of the clock. The hard limit stays.
  void make_up_for(Clock::duration spent) {
    if (is_on_clock()) aim_ = aim_.value_or(Span()) + spent;
  }
  /// No further iteration should start. `need` scales the usual share of the clock.
  bool has_had_enough(double need) { return aim_ && used() >= *aim_ * need; }

 private:
  using Span = std::chrono::duration<double, std::milli>;

  /// Negative while pondering.
  Span used();

  const Control& control_;
  Clock::time_point start_;
  Clock::time_point counted_from_ = start_;
  std::optional<Span> aim_;
  std::optional<Span> limit_;
};

}  // namespace gambeta::search
