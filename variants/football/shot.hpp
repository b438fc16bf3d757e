#pragma once

#include "variants/football/kicks.hpp"

namespace gambeta::football {

/// A turn that puts the ball in a goal, and the way that the ball goes.
struct Shot {
  Move turn{};
  BallPath path{};

  explicit operator bool() const { return static_cast<bool>(turn); }
  /// Whether a piece on this square would be in the way of the shot's piece or of the ball, which starts on `ball`.
  bool is_blocked_on(Square square, Square ball) const;
};

/// Some turn by which `side`, if it were to move, would put the ball in `goal`. It misses none, yet generates no moves.
Shot find_shot(const Pitch& pitch, Color side, Square goal);

}  // namespace gambeta::football
