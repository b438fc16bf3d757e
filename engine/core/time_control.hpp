#pragma once

#include <chrono>
#include <optional>
#include <string>
#include <string_view>

#include "search/request.hpp"

namespace gambeta {

using Duration = search::Clock::duration;

/// Never 0, which some engines take for no limit.
search::Milliseconds whole_milliseconds(Duration time);

/// The whole of `text` as a decimal number within these bounds.
std::optional<double> read_decimal(std::string_view text, double min, double max);

/// Seconds, which may have a fraction, or MINUTES:SECONDS. Throws InputError.
search::Milliseconds read_seconds(std::string_view text);
std::string seconds_text(search::Milliseconds time);

struct TimeControl {
  int moves = 0;  ///< In a period, after which `time` is added again. With 0 the period is the whole game.
  search::Milliseconds time{0};
  search::Milliseconds increment{0};

  /// Reads "[MOVES/]TIME[+INCREMENT]", in seconds. Throws InputError.
  static TimeControl read(std::string_view text);
  /// As in PGN's TimeControl tag.
  std::string text() const;
};

/// One side's clock during a game.
class GameClock {
 public:
  explicit GameClock(const TimeControl& control);
  /// A clock that is already running, at the start of one of the control's periods.
  GameClock(const TimeControl& control, Duration left) : control_(control), left_(left) {}

  Duration left() const { return left_; }
  std::optional<int> moves_to_go() const;
  /// Tells a search of this clock, as that of `side`.
  void add_to(search::Limits& limits, Color side) const;
  /// Charges a move. The clock goes no lower than zero: whether the flag fell is the match's question.
  void press(Duration used);

 private:
  TimeControl control_;
  Duration left_;
  int moves_made_ = 0;
};

}  // namespace gambeta
