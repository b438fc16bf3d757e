#pragma once

#include <array>

#include "variants/football/pitch.hpp"

namespace gambeta::football {

/// Squares in the order found. One may come twice, and any beyond the capacity are dropped.
class SquareList {
 public:
  void add(Square square, bool is_wanted = true) {
    squares_[size_] = square;
    size_ += static_cast<unsigned>(is_wanted && size_ < capacity);
  }
  int size() const { return static_cast<int>(size_); }
  const Square* begin() const { return squares_.data(); }
  const Square* end() const { return squares_.data() + size_; }

 private:
  static constexpr unsigned capacity = 47;
  std::array<Square, capacity + 1> squares_;
  unsigned size_ = 0;
};

/// The lines along which a ball can roll into a goal: from the a-file's side round to the other.
inline constexpr int lanes_to_goal = 5;

/// What one side could do with the ball, and how open its own goal is. The terms and the network both judge by it.
struct Survey {
  Survey(const Pitch& pitch, Color side);

  /// From these a piece, as it stands, would score.
  SquareList shooting_spots;
  int blocked_shots = 0;
  /// How far the ball is from the goal: one roll, one leap, a pass to a shooter, more.
  int kicks_to_goal = 0;

  /// The kickers that are at the ball or one move from it.
  Kickers available = 0;
  int standing_kickers = 0;
  int approaches = 0;

  /// Where they can kick it first.
  SquareList outlets;
  /// Those of the outlets where another kicker waits.
  SquareList relays;
  /// The fewest king steps from the goal to the ball or an outlet.
  int carry = 0;

  /// The empty squares on each line into the side's own goal, and a knight's leap from it.
  std::array<int, lanes_to_goal> open_lanes{};
  int open_leaps = 0;
};

}  // namespace gambeta::football
