#pragma once

#include <array>
#include <cstdint>
#include <string_view>

#include "variants/board/geometry.hpp"
#include "variants/board/move.hpp"

namespace gambeta::bulldog {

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

inline constexpr int piece_kinds = 9;
/// By Kind.
inline constexpr std::string_view kind_letters = "-PNBRQKGAJ";

constexpr char letter_of(Kind kind) { return kind_letters[static_cast<std::size_t>(kind)]; }
/// Pawn is 0.
constexpr int kind_number(Kind kind) { return static_cast<int>(kind) - 1; }

template <class T>
using ByKind = EnumArray<Kind, T, 16>;

/// Round values for move ordering and exchanges. The evaluation has its own.
inline constexpr ByKind<int> exchange_value{{0, 100, 320, 340, 520, 1000, 20'000, 300, 520, 420}};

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

/// How many steps a piece attacks in each Bearing::direction, were the board empty.
struct alignas(16) Range : std::array<std::uint8_t, 16> {};

inline constexpr ByPiece<Range> attack_range = [] {
  ByPiece<Range> ranges;
  for (const Color color : both_colors) {
    const auto of = [&](Kind kind) -> Range& { return ranges[make_piece(color, kind)]; };
    for (int direction = 0; direction < directions; ++direction) {
      of(is_diagonal(direction) ? Kind::bishop : Kind::rook)[direction] = max_files;
      of(Kind::queen)[direction] = max_files;
      of(Kind::king)[direction] = of(Kind::guard)[direction] = 1;
      of(Kind::long_guard)[direction] = 2;
      const int sideways = direction_step[direction] - forward(color);
      of(Kind::pawn)[direction] = sideways == 1 || sideways == -1 ? 1 : 0;
    }
    of(Kind::knight)[knight_direction] = 1;
  }
  return ranges;
}();

inline constexpr Range every_line{
    {max_files, max_files, max_files, max_files, max_files, max_files, max_files, max_files, 1}};

constexpr bool in_range(Piece piece, Bearing line) { return line.steps <= attack_range[piece][line.direction]; }

/// The powers with which a joker of this colour attacks along a clear line.
constexpr Kinds powers_in_range(Color color, Bearing line) {
  Kinds powers;
  for (const Kind power : {Kind::pawn, Kind::knight, Kind::bishop, Kind::rook, Kind::queen, Kind::king, Kind::guard}) {
    if (in_range(make_piece(color, power), line)) powers.insert(power);
  }
  return powers;
}

// Move::detail is 0, the Kind that a pawn becomes, or one of these.
inline constexpr std::uint8_t en_passant_detail = 0x10;
inline constexpr std::uint8_t castling_detail = 0x20;

constexpr Kind promotion_of(Move move) { return static_cast<Kind>(move.detail() & 0x0FU); }
constexpr bool is_en_passant(Move move) { return move.detail() == en_passant_detail; }
constexpr bool is_castling(Move move) { return move.detail() == castling_detail; }

}  // namespace gambeta::bulldog
