#pragma once

#include <cstdint>

#include "variants/games/bulldog_terms/contest.hpp"

namespace gambeta::bulldog {

/// Sets a side's mirror against the opponent's attacks. Whatever moves lends the joker its own power, so a square is
/// answered when one kind's flag is in both. Like `sweep`, this is left for the compiler to turn into vector code.
template <int Cells, Color Us>
[[gnu::always_inline]] inline void sweep_mirror(const Terrain& terrain, AttackMaps& maps) {
  using namespace attacked_by;
  using Byte = std::uint8_t;
  const Piece* const cells = terrain.board.cells().items.data();
  const Byte* const our_cover = terrain.cover[Us].items.data();
  const Byte* const their_cover = terrain.cover[~Us].items.data();
  const AttackMap& our_map = maps.of(Us);
  const AttackMap& their_map = maps.of(~Us);
  const Byte* const own_zone = &zone_table[mailbox_cells - static_cast<int>(their_map.zone_centre)];

  Byte winning_powers = 0, answered_checks = 0, pawn_wards = 0, officer_wards = 0, denied_squares = 0, zone_squares = 0;
  for (int cell = first_traced; cell < first_traced + Cells; ++cell) {
    const Piece piece = cells[cell];
    const Byte mirror = our_map.mirror[cell];
    const Byte theirs = their_map.flags[cell];
    const Byte answers = mirror & theirs;
    const auto holds = [piece](Color color, Kind kind) { return when(piece == make_piece(color, kind)); };

    const Byte exposed =
        ((holds(~Us, Kind::pawn) | when_officer(piece, ~Us)) & ~holds(~Us, Kind::king) & when(their_cover[cell] == 0)) |
        holds(~Us, man::angel);
    const Byte outweighs_joker = holds(~Us, man::rook) | holds(~Us, man::queen) | holds(~Us, man::angel);
    winning_powers |= mirror & exposed & (when(theirs == 0) | outweighs_joker | when(our_cover[cell] != 0));

    const Byte by_joker_alone = when(answers != 0) & when(our_map.flags[cell] == 0) & when(their_cover[cell] == 0);
    const Byte ward = by_joker_alone & when(our_cover[cell] == 0);
    pawn_wards -= ward & holds(Us, Kind::pawn);
    officer_wards -= ward & when_officer(piece, Us);
    const Byte empty = when(piece == Piece::none);
    denied_squares -= by_joker_alone & empty & when(theirs < several);
    answered_checks |= answers & their_map.check_squares[cell] & when(piece != Piece::wall);
    zone_squares -= when(own_zone[cell] != 0) & when(answers != 0) & when(piece != Piece::wall);
  }
  maps.of(Us).mimicry = {winning_powers, answered_checks, pawn_wards, officer_wards, denied_squares, zone_squares};
}

}  // namespace gambeta::bulldog
