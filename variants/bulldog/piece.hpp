#pragma once

#include <array>
#include <cstdint>
#include <string_view>

#include "variants/royal/piece.hpp"

namespace gambeta::bulldog {

using namespace royal;

inline constexpr int piece_kinds = 9;
/// By Kind.
inline constexpr std::string_view kind_letters = "-PNBRQKGAJ";

constexpr char letter_of(Kind kind) { return kind_letters[static_cast<std::size_t>(kind)]; }
/// Round values for move ordering and exchanges. The evaluation has its own.
inline constexpr ByKind<int> exchange_value{{0, 100, 320, 340, 520, 1000, 20'000, 300, 520, 420}};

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

}  // namespace gambeta::bulldog
