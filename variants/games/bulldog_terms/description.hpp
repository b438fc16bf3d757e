#pragma once

#include <array>
#include <cstdint>

#include "variants/royal/position.hpp"

// The terms of `bulldog`, `bulldog10` and `chess`. They know those games' pieces and boards at compile time, which
// makes them richer and faster than the general terms.
namespace gambeta::bulldog {

using royal::Army, royal::Kind, royal::ByKind, royal::Mailbox, royal::Position, royal::SquareList, royal::Wing;
using royal::belongs_to, royal::both, royal::color_flag, royal::either, royal::forward, royal::kind_number,
    royal::kind_of, royal::make_piece;

struct Description {
  int files;
  int ranks;
  bool fairy_pieces;
  bool long_guards;
};

inline constexpr Description bulldog_game{.files = 10, .ranks = 8, .fairy_pieces = true, .long_guards = false};
inline constexpr Description bulldog10_game{.files = 10, .ranks = 10, .fairy_pieces = true, .long_guards = true};
inline constexpr Description chess_game{.files = 8, .ranks = 8, .fairy_pieces = false, .long_guards = false};
inline constexpr int most_files = 10;
inline constexpr int most_ranks = 10;

/// The kinds, in the order that built_in.cpp gives them. A long guard is one on its second rank.
namespace man {
inline constexpr Kind knight{2}, bishop{3}, rook{4}, queen{5}, guard{7}, angel{8}, joker{9}, long_guard{10};
}
inline constexpr int piece_kinds = 9;

/// The cell at which vector code starts, just short of a1.
inline constexpr int first_traced = first_cell / rank_stride * rank_stride;

inline bool is_covered(const Position& position, Color color, Square square) {
  return position.auras()[royal::Aura::shield][color][square] != 0;
}

/// How many steps a piece attacks in each Bearing::direction, were the board empty.
struct alignas(16) Range : std::array<std::uint8_t, 16> {};

inline constexpr ByPiece<Range> attack_range = [] {
  ByPiece<Range> ranges;
  for (const Color color : both_colors) {
    const auto of = [&](Kind kind) -> Range& { return ranges[make_piece(color, kind)]; };
    for (int direction = 0; direction < directions; ++direction) {
      of(is_diagonal(direction) ? man::bishop : man::rook)[direction] = most_files;
      of(man::queen)[direction] = most_files;
      of(Kind::king)[direction] = of(man::guard)[direction] = 1;
      of(man::long_guard)[direction] = 2;
      const int sideways = direction_step[direction] - forward(color);
      of(Kind::pawn)[direction] = sideways == 1 || sideways == -1 ? 1 : 0;
    }
    of(man::knight)[knight_direction] = 1;
  }
  return ranges;
}();

inline constexpr Range every_line{
    {most_files, most_files, most_files, most_files, most_files, most_files, most_files, most_files, 1}};

}  // namespace gambeta::bulldog
