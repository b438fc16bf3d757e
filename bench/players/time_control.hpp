#pragma once

#include <chrono>
#include <optional>
#include <string>
#include <string_view>

#include "search/request.hpp"

namespace gambeta::selfplay {

using search::Clock;
using search::Milliseconds;

struct TimeControl {
  int moves = 0;  ///< In a period, after which `time` is added again. With 0 the period is the whole game.
  Milliseconds time{0};
  Milliseconds increment{0};

  /// Reads "[MOVES/]TIME[+INCREMENT]", in seconds. Throws InputError.
  static TimeControl read(std::string_view text);
  /// As in PGN's TimeControl tag.
  std::string text() const;
};

/// One side's clock during a game.
class GameClock {
 public:
  explicit GameClock(const TimeControl& control);

  Clock::duration left() const { return left_; }
  Milliseconds increment() const { return control_.increment; }
  std::optional<int> moves_to_go() const;
  /// Charges a move. The clock goes no lower than zero: whether the flag fell is the referee's question.
  void press(Clock::duration used);

 private:
  TimeControl control_;
  Clock::duration left_;
  int moves_made_ = 0;
};

}  // namespace gambeta::selfplay
