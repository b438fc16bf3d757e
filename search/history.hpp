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

/// What one thread has learnt about which moves tend to be good.
template <Game G>
struct History {
  std::array<Merit, G::history_slots> quiet;
};

}  // namespace gambeta::search
