#pragma once

#include "variants/games/bulldog_terms/survey.hpp"

// Angel shield: what stands in the shield, and how safe the angel is.
namespace gambeta::bulldog {

template <Color Us, const Description& D, bool Traced>
void add_angel_terms(const Survey<D>& survey, Tally<Traced>& tally, Square angel) {
  int open_sides = 0;
  int attacked_wards = 0;
#pragma GCC unroll 8
  for (const int step : direction_step) {
    const Piece piece = survey.board.at(angel, step);
    open_sides += piece == Piece::none;
    if (!belongs_to(piece, Us) || kind_of(piece) == man::angel) continue;
    const Square square = angel + step;
    const Kind kind = kind_of(piece);
    const bool attacked = survey.attacks(~Us)[square] != 0;
    tally.add(Us, weight::shielded, kind_number(kind));
    tally.add(Us, weight::shielded_attacked, kind_number(kind), attacked);
    tally.add(Us, weight::shielded_advance, kind != Kind::pawn, places<D>[square].rank[Us]);
    attacked_wards += attacked;
    if (kind == Kind::king) tally.add(~Us, weight::danger_shielded_king);
  }
  tally.add(Us, weight::angel_open_side, 0, open_sides);
  tally.add(Us, weight::angel_overloaded, 0, survey.attacks(~Us)[angel] != 0 ? attacked_wards : 0);
}

template <Color Us, bool Traced>
void add_shielded_officer(Tally<Traced>& tally, const Mover& mover) {
  tally.add(Us, weight::shielded_raid, 0, mover.free_squares());
  tally.add(Us, weight::danger_shielded_raider, 0, mover.zone_squares());
}

}  // namespace gambeta::bulldog
