#pragma once

#include <array>
#include <cstdint>

#include "variants/board/geometry.hpp"
#include "variants/football/piece.hpp"

// Who could kick a ball on one square, and where to. Nothing here knows what is in the way.
namespace gambeta::football {

/// One side's kickers around one square: a byte each for those that kick as a rook, a bishop, a king and a knight. Bit
/// d of a byte is a kicker from which the square lies in direction d.
using Kickers = std::uint32_t;

inline constexpr Kickers every_byte = 0x01010101;

/// The directions of all four bytes together.
constexpr unsigned directions_in(Kickers kickers) {
  kickers |= kickers >> 16U;
  return (kickers | kickers >> 8U) & 0xFFU;
}

/// Which of the four bytes have a kicker, as flags.
inline constexpr int kicker_kinds = 16;
constexpr int kinds_among(Kickers kickers) {
  const auto flag = [kickers](unsigned byte) {
    return static_cast<unsigned>((kickers >> 8 * byte & 0xFFU) != 0) << byte;
  };
  return static_cast<int>(flag(0) | flag(1) | flag(2) | flag(3));
}

/// By a square's offset from a piece: the bits that stand for that piece, whatever its kind.
inline constexpr ByOffset<Kickers> neighbour_bits = [] {
  ByOffset<Kickers> bits;
  for (int direction = 0; direction < directions; ++direction)
    bits[direction_step[direction]] = every_byte << direction;
  return bits;
}();

/// Whether a piece could move by this offset on an empty board without edges.
constexpr bool moves_by(Kind kind, int offset) {
  const int direction = bearing_table.direction[mailbox_cells + offset];
  if (kind == Kind::knight) return direction == knight_direction;
  const bool in_range = kind != Kind::king || bearing_table.steps[mailbox_cells + offset] == 1;
  return (directions_of(kind) >> direction & 1U) != 0 && in_range;
}

/// The directions in which the ball may go.
struct KickWays {
  unsigned far;    ///< It rolls any distance.
  unsigned near;   ///< It rolls one square.
  unsigned leaps;  ///< By their number in `knight_leaps`.
};

/// The geometry of kicks under one value of KickDirection.
struct KickTables {
  bool any_direction = false;
  /// The bits that each kind can set.
  ByKind<Kickers> of_kind;
  /// By the knights' byte.
  std::array<std::uint8_t, 256> leaps{};
  /// By the ball's movement: the kickers that can cause it.
  ByOffset<Kickers> sending;
  /// By the ball's offset from a piece: the directions in which the piece could face the ball, as a kicker, in one
  /// move.
  ByKind<ByOffset<std::uint8_t>> approaches;
  /// By a goal's offset from a piece: the directions in which a ball next to the piece could be kicked to it.
  ByKind<ByOffset<std::uint8_t>> shots;

  constexpr KickWays ways(Kickers kickers) const {
    const unsigned straight = kickers & 0xFFU;
    const unsigned diagonal = kickers >> 8U & 0xFFU;
    const unsigned king = kickers >> 16U & 0xFFU;
    if (!any_direction) return {straight | diagonal, king, leaps[kickers >> 24U]};
    return {(straight != 0 ? directions_of(Kind::rook) : 0) | (diagonal != 0 ? directions_of(Kind::bishop) : 0),
            king != 0 ? directions_of(Kind::king) : 0, leaps[kickers >> 24U]};
  }
};

const KickTables& kick_tables(bool any_direction);

}  // namespace gambeta::football
