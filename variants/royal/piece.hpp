#pragma once

#include <array>
#include <cstdint>

#include "variants/board/geometry.hpp"
#include "variants/board/move.hpp"

// What the families that are won by mate share: their cells, moves, set-up and notation.
namespace gambeta::royal {

/// A row of the variant's piece table, from 1. The pawn and the king have these numbers in every game. The other names
/// are Bulldog's, and a defined game gives their numbers to pieces of its own.
enum class Kind : std::uint8_t {
  none,
  pawn,
  knight,
  bishop,
  rook,
  queen,
  king,
  guard,
  angel,
  joker,
  long_guard,  ///< Never on the board: how a guard acts on its second rank in bulldog10.
};

inline constexpr int max_kinds = 15;

/// Pawn is 0.
constexpr int kind_number(Kind kind) { return static_cast<int>(kind) - 1; }

template <class T>
using ByKind = EnumArray<Kind, T, 16>;

/// A set of kinds.
struct Kinds {
  std::uint16_t members = 0;

  constexpr void insert(Kind kind) { members |= 1U << static_cast<unsigned>(kind); }
  constexpr void insert(Kinds kinds) { members |= kinds.members; }
  constexpr bool contains(Kind kind) const { return (members >> static_cast<unsigned>(kind) & 1U) != 0; }
  constexpr bool empty() const { return members == 0; }
  constexpr bool operator==(const Kinds&) const = default;
};

/// What a cell holds: a kind and one colour's flag. A wall has both flags, so it blocks either side like a friend.
enum class Piece : std::uint8_t { none = 0, wall = 0x30 };

inline constexpr int piece_codes = 0x31;

template <class T>
using ByPiece = EnumArray<Piece, T, piece_codes>;

/// The low five bits of a piece's code tell it from every other piece.
inline constexpr std::uint32_t piece_numbers = 32;
constexpr std::uint32_t piece_number(Piece piece) { return static_cast<std::uint32_t>(piece) % piece_numbers; }

constexpr unsigned color_flag(Color color) { return 0x10U << static_cast<unsigned>(color); }
constexpr Piece make_piece(Color color, Kind kind) {
  return static_cast<Piece>(color_flag(color) | static_cast<unsigned>(kind));
}
constexpr Kind kind_of(Piece piece) { return static_cast<Kind>(static_cast<unsigned>(piece) & 0x0FU); }
constexpr Color color_of(Piece piece) { return static_cast<Color>(static_cast<unsigned>(piece) >> 5U); }
constexpr bool belongs_to(Piece piece, Color color) {
  return (static_cast<unsigned>(piece) & 0x30U) == color_flag(color);
}

// Logic without short circuits, for hot tests that the branch predictor would only guess at.
constexpr bool both(bool a, bool b) { return (static_cast<unsigned>(a) & static_cast<unsigned>(b)) != 0; }
constexpr bool either(bool a, bool b) { return (static_cast<unsigned>(a) | static_cast<unsigned>(b)) != 0; }

/// One rank forward.
constexpr int forward(Color color) { return color == Color::white ? rank_stride : -rank_stride; }

// Move::detail holds the Kind that a pawn becomes, if any, and these flags.
inline constexpr std::uint8_t en_passant_detail = 0x10;
inline constexpr std::uint8_t castling_detail = 0x20;

constexpr Kind promotion_of(Move move) { return static_cast<Kind>(move.detail() & 0x0FU); }
constexpr bool is_en_passant(Move move) { return (move.detail() & en_passant_detail) != 0; }
constexpr bool is_castling(Move move) { return move.detail() == castling_detail; }

}  // namespace gambeta::royal
