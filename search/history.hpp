#pragma once

#include <array>
#include <cstdint>
#include <cstdlib>

#include "variants/board/game.hpp"

namespace gambeta::search {

/// A running record of success that forgets as it nears its limit.
class Merit {
 public:
  static constexpr int limit = 10'000;

  int value() const { return value_; }
  void reward(int bonus) { value_ = static_cast<std::int16_t>(value_ + bonus - value_ * std::abs(bonus) / limit); }

 private:
  std::int16_t value_ = 0;
};

/// What one thread has learnt about which quiet moves tend to be good.
template <Game G>
struct History {
  /// The merit of each move as a sequel to one earlier move.
  using Sequels = std::array<Merit, G::move_slots>;

  std::array<Merit, G::history_slots> quiet;
  /// The last row follows a pass, or the start of the search.
  std::array<Sequels, G::move_slots + 1> sequels;
};

}  // namespace gambeta::search
