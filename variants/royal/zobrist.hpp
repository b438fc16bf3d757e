#pragma once

#include <algorithm>

#include "variants/board/random.hpp"
#include "variants/royal/setup.hpp"

// The parts of a position's Zobrist key.
namespace gambeta::royal {

inline constexpr auto square_keys = make_keys<mailbox_cells>(1);
inline constexpr auto castling_keys = make_keys<16>(2);
inline constexpr auto piece_keys = make_keys<piece_codes>(3);
inline constexpr auto power_keys = make_keys<piece_codes>(4);
inline constexpr Key black_to_move_key = make_keys<1>(5)[0];

/// The product of two small tables' keys is as good as a key from one large table, which would crowd the cache.
constexpr Key piece_key(Piece piece, Square square) {
  const Key product = piece_keys[static_cast<int>(piece)] * square_keys[static_cast<int>(square)];
  return product ^ product >> 32U;
}

constexpr Key power_key(Color color, Kind power) { return power_keys[static_cast<int>(make_piece(color, power))]; }

/// Zero for zero.
constexpr Key count_key(Key salt, int count) { return salt * static_cast<Key>(count); }

constexpr Key checks_key(ByColor<std::uint8_t> checks_left) {
  return count_key(0xD6E8FEB86659FD93ULL, checks_left[Color::white] * 256 + checks_left[Color::black]);
}

constexpr Key rights_key(Color side, std::uint8_t castling_rights, const EnPassant& en_passant) {
  return castling_keys[castling_rights] ^ (side == Color::black ? black_to_move_key : 0) ^
         count_key(square_keys[static_cast<int>(en_passant.pawn)], en_passant.squares * (en_passant.step + 512));
}

/// For the table alone: near the fifty-move draw, the same position is worth less as the clock runs on.
constexpr Key clock_key(int clock) {
  constexpr int plies_alike = 8;
  constexpr int first_that_counts = 20;
  return count_key(0x9E3779B97F4A7C15ULL, std::max(0, clock - first_that_counts) / plies_alike);
}

}  // namespace gambeta::royal
