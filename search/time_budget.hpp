#pragma once

#include <optional>

#include "search/request.hpp"

namespace gambeta::search {

/// How long one search may take.
class TimeBudget {
 public:
  TimeBudget(const Limits& limits, const Settings& settings, const Control& control, Clock::time_point start,
             Color side, int expected_turns);

  Milliseconds elapsed() const;
  /// The search is spending its own clock, so time that it does not use is saved.
  bool is_on_clock() const { return aim_ && !control_.pondering; }
  /// The search must stop now.
  bool is_spent() { return limit_ && used() >= *limit_; }
  /// Preparations must end, and leave the rest to the search.
  bool is_half_spent() { return limit_ && used() >= aim_.value_or(*limit_) / 2; }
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
