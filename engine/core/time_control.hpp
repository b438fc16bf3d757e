#pragma once

#include <chrono>
#include <optional>
#include <string>
#include <string_view>

#include "search/request.hpp"

namespace gambeta {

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

  search::Clock::duration left() const { return left_; }
  search::Milliseconds increment() const { return control_.increment; }
  std::optional<int> moves_to_go() const;
  /// Charges a move. The clock goes no lower than zero: whether the flag fell is the referee's question.
  void press(search::Clock::duration used);

 private:
  TimeControl control_;
  search::Clock::duration left_;
  int moves_made_ = 0;
};

}  // namespace gambeta
