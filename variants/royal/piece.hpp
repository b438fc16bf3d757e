#pragma once

#include <bit>
#include <cstdint>

#include "variants/board/geometry.hpp"
#include "variants/board/move.hpp"
#include "variants/board/placement.hpp"

// The chess-like games, whose rules are all written here once.
namespace gambeta::royal {

/// A row of the game's piece table, from 1. The pawn and the royal king keep their numbers even in a game without them.
enum class Kind : std::uint8_t { none, pawn, king = 6 };

/// One for each letter, and those two.
inline constexpr int max_kinds = 28;
inline constexpr int kind_codes = 32;

/// Pawn is 0.
constexpr int kind_number(Kind kind) { return static_cast<int>(kind) - 1; }

template <class T>
using ByKind = EnumArray<Kind, T, kind_codes>;

/// A set of kinds.
struct Kinds {
  std::uint32_t members = 0;

  static constexpr Kinds only(Kind kind) { return {1U << static_cast<unsigned>(kind)}; }
  constexpr void insert(Kind kind) { members |= only(kind).members; }
  constexpr void insert(Kinds kinds) { members |= kinds.members; }
  constexpr bool contains(Kind kind) const { return (members >> static_cast<unsigned>(kind) & 1U) != 0; }
  constexpr bool empty() const { return members == 0; }
  constexpr Kinds operator&(Kinds other) const { return {members & other.members}; }
  constexpr bool meets(Kinds other) const { return (members & other.members) != 0; }
  constexpr bool operator==(const Kinds&) const = default;
};

// A piece is a kind and one colour's flag. A wall has both flags, so it blocks either side like a friend.
constexpr unsigned color_flag(Color color) { return 0x20U << static_cast<unsigned>(color); }
constexpr Piece make_piece(Color color, Kind kind) {
  return static_cast<Piece>(color_flag(color) | static_cast<unsigned>(kind));
}
constexpr Kind kind_of(Piece piece) { return static_cast<Kind>(static_cast<unsigned>(piece) % kind_codes); }
constexpr Color color_of(Piece piece) { return static_cast<Color>(static_cast<unsigned>(piece) >> 6U); }
constexpr bool belongs_to(Piece piece, Color color) {
  return (static_cast<unsigned>(piece) & static_cast<unsigned>(Piece::wall)) == color_flag(color);
}

/// The low six bits of a piece's code tell it from every other piece.
inline constexpr std::uint32_t piece_numbers = 64;
constexpr std::uint32_t piece_number(Piece piece) { return static_cast<std::uint32_t>(piece) % piece_numbers; }

// Logic without short circuits, for hot tests that the branch predictor would only guess at.
constexpr bool both(bool a, bool b) { return (static_cast<unsigned>(a) & static_cast<unsigned>(b)) != 0; }
constexpr bool either(bool a, bool b) { return (static_cast<unsigned>(a) | static_cast<unsigned>(b)) != 0; }

/// One rank forward.
constexpr int forward(Color color) { return color == Color::white ? rank_stride : -rank_stride; }

// Move::detail holds the Kind of a promotion, and these flags. A move that ends with a return goes to its last square,
// and its low six bits number the square of the promotion region that it entered, its gate.
inline constexpr std::uint8_t castling_detail = 0x20;
inline constexpr std::uint8_t en_passant_detail = 0x40;
inline constexpr std::uint8_t return_detail = 0x80;
inline constexpr int max_gates = 64;

constexpr bool is_castling(Move move) { return move.detail() == castling_detail; }
constexpr bool is_en_passant(Move move) { return (move.detail() & en_passant_detail) != 0; }
constexpr bool is_return(Move move) { return (move.detail() & return_detail) != 0; }
constexpr Kind promotion_of(Move move) { return static_cast<Kind>(is_return(move) ? 0 : move.detail() % kind_codes); }

}  // namespace gambeta::royal
