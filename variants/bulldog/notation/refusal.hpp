#pragma once

#include <cstdint>
#include <string>

#include "variants/bulldog/notation/pattern.hpp"

namespace gambeta::bulldog {

/// Why a move is illegal.
struct Refusal {
  /// The later the obstacle, the nearer the move came to being legal.
  enum class Obstacle : std::uint8_t { no_piece, shape, path, target, promotion, king };

  Obstacle obstacle = Obstacle::no_piece;
  std::string reason;

  /// A player could well have tried this move.
  bool is_plausible() const { return obstacle >= Obstacle::target; }
};

/// For a pattern that no legal move fits: the rule that stops the piece that came nearest.
template <const Description& D>
Refusal explain_refusal(const Position<D>& position, const Pattern& pattern);

}  // namespace gambeta::bulldog
