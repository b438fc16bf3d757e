#pragma once

#include <array>
#include <cstdint>

#include "variants/board/square.hpp"

namespace gambeta {

/// What a cell holds. Each family of games has its own codes, all below the wall's.
enum class Piece : std::uint8_t { none = 0, wall = 0x60 };
inline constexpr int piece_codes = 0x61;

template <class T>
using ByPiece = EnumArray<Piece, T, piece_codes>;

struct Placement {
  Piece piece = Piece::none;
  Square square = Square::none;
};

/// What a move takes off the board and puts on it. The mover comes first in each, and the second may be no piece.
struct Change {
  std::array<Placement, 2> lifted;
  std::array<Placement, 2> dropped;
};

}  // namespace gambeta
