#pragma once

#include <algorithm>

#include "variants/board/random.hpp"
#include "variants/royal/setup.hpp"

// The parts of a position's Zobrist key.
namespace gambeta::royal {

/// A power of two, which makes the look-up a shift.
inline constexpr int key_row = 128;
static_assert(key_row >= square_numbers);
inline constexpr auto piece_keys = make_keys<std::size_t{piece_numbers} * key_row>(1);
inline constexpr auto castling_keys = make_keys<16>(2);
inline constexpr auto en_passant_keys = make_keys<mailbox_cells>(3);
inline constexpr auto power_keys = make_keys<piece_codes>(4);
inline constexpr auto material_keys = make_keys<piece_codes>(6);
inline constexpr Key black_to_move_key = make_keys<1>(5)[0];

constexpr Key piece_key(Piece piece, Square square) {
  return piece_keys[std::size_t{piece_number(piece)} * key_row + static_cast<std::size_t>(square) - first_cell];
}

constexpr Key power_key(Color color, Kind power) { return power_keys[static_cast<int>(make_piece(color, power))]; }

/// All but the pieces and the powers.
constexpr Key rights_key(Color side, std::uint8_t castling_rights, const EnPassant& en_passant) {
  Key key = castling_keys[castling_rights] ^ (side == Color::black ? black_to_move_key : 0);
  if (en_passant.pawn != Square::none) {
    for (const Square square : en_passant.squares) key ^= en_passant_keys[static_cast<int>(square)];
  }
  return key;
}

/// For the table alone: near the fifty-move draw, the same position is worth less as the clock runs on.
constexpr Key clock_key(int clock) {
  constexpr int plies_alike = 8;
  constexpr int first_that_counts = 20;
  return static_cast<Key>(std::max(0, clock - first_that_counts) / plies_alike) * 0x9E3779B97F4A7C15ULL;
}

}  // namespace gambeta::royal
