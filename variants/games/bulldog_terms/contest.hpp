#pragma once

#include <cstdint>

#include "variants/games/bulldog_terms/attack_map.hpp"

namespace gambeta::bulldog {

/// By the difference of two cells, as in `bearing_table`.
inline constexpr auto zone_table = [] {
  std::array<std::uint8_t, std::size_t{2} * mailbox_cells> table{};
  table[mailbox_cells] = zone_worth;
  for (const int step : direction_step) table[mailbox_cells + step] = zone_worth;
  return table;
}();

/// A mask: all ones or none.
[[gnu::always_inline]] constexpr std::uint8_t when(bool condition) { return -static_cast<std::uint8_t>(condition); }

[[gnu::always_inline]] constexpr std::uint8_t when_officer(Piece piece, Color color) {
  const auto first = static_cast<std::uint8_t>(make_piece(color, man::knight));
  return when(static_cast<std::uint8_t>(static_cast<std::uint8_t>(piece) - first) < piece_kinds - 1);
}

/// Sets one side's attacks against the other's, over the whole board. It is plain byte arithmetic with no branch, so
/// the compiler turns it into whichever vector instructions its caller may use.
template <int Cells, Color Us>
[[gnu::always_inline]] inline void sweep(const Terrain& terrain, AttackMaps& maps) {
  using namespace attacked_by;
  using Byte = std::uint8_t;
  constexpr int ahead = forward(Us);
  const Piece* const cells = terrain.board.cells().items.data();
  const Byte* const our_cover = terrain.cover[Us].items.data();
  const Byte* const their_cover = terrain.cover[~Us].items.data();
  const AttackMap& our_map = maps.of(Us);
  const Byte* const zone = &zone_table[mailbox_cells - static_cast<int>(our_map.zone_centre)];
  const auto holds = [&](int cell, Piece piece) { return when(cells[cell] == piece); };
  const auto enemy_officer = [&](int cell) { return when_officer(cells[cell], ~Us); };

  Byte free_pawns = 0, push_threats = 0, loose_pawns = 0, pressed_pawns = 0, space = 0;
  Byte weak_squares = 0, held_squares = 0, safe_checks = 0, checks = 0;
  for (int cell = first_traced; cell < first_traced + Cells; ++cell) {
    const Byte ours = our_map.flags[cell];
    const Byte theirs = maps.of(~Us).flags[cell];
    const Byte attacked = when(ours != 0);
    const Byte undefended = when(theirs == 0);
    const Byte thinly_held = when(static_cast<Byte>(theirs & ~(king | queen)) == 0);
    const Byte no_pawn_guards = when((theirs & pawn) == 0);
    const Byte doubly_attacked = when(ours >= several);
    const Byte empty = holds(cell, Piece::none);

    // A mask is all ones, so subtracting it counts one.
    const Byte pushable =
        holds(cell - ahead, make_piece(Us, Kind::pawn)) & empty & no_pawn_guards & (undefended | attacked);
    free_pawns -= pushable;
    push_threats -= pushable & (enemy_officer(cell + ahead - 1) | enemy_officer(cell + ahead + 1));
    const Byte target = holds(cell, make_piece(~Us, Kind::pawn)) & attacked & when(their_cover[cell] == 0);
    loose_pawns -= target & undefended;
    pressed_pawns -= target & doubly_attacked & no_pawn_guards;
    space -= empty & doubly_attacked & no_pawn_guards & when(theirs < several);

    const Byte in_zone = when(zone[cell] != 0);
    weak_squares -= in_zone & attacked & thinly_held;
    held_squares -= in_zone & when((theirs & (knight | bishop | guard)) != 0);
    const Byte check =
        our_map.check_squares[cell] & ours & when((static_cast<Byte>(cells[cell]) & color_flag(Us)) == 0);
    checks |= check;
    safe_checks |= check & (undefended | (doubly_attacked & thinly_held) | when(our_cover[cell] != 0));
  }
  maps.of(Us).contest = {free_pawns,   push_threats, loose_pawns, pressed_pawns, space,
                         weak_squares, held_squares, safe_checks, checks};
}

}  // namespace gambeta::bulldog
