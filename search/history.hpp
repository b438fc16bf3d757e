#pragma once

#include <array>
#include <cstdint>
#include <cstdlib>

#include "variants/board/game.hpp"

namespace gambeta::search {

/// A running record of success, with "gravity": it forgets as it nears its limit.
class HistoryScore {
 public:
  static constexpr int limit = 10'000;

  int value() const { return value_; }
  void update(int bonus) { value_ = static_cast<std::int16_t>(value_ + bonus - value_ * std::abs(bonus) / limit); }

 private:
  std::int16_t value_ = 0;
};

/// What one thread has learnt about which quiet moves tend to be good.
template <Game G>
struct History {
  /// The score of each move as a sequel to one earlier move.
  using Continuation = std::array<HistoryScore, G::move_slots>;

  /// The main, or butterfly, history.
  std::array<HistoryScore, G::history_slots> quiet;
  /// The last row follows a null move, or the start of the search.
  std::array<Continuation, G::move_slots + 1> continuation;
};

}  // namespace gambeta::search
