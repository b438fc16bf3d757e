#pragma once

#include "variants/bulldog/evaluation/piece_terms.hpp"

// Joker mimicry: what a joker can do now, what it is likely to be lent, and whom it keeps from moving.
namespace gambeta::bulldog {

/// The powers with which a joker would win the enemy king, and those with which it would win material.
struct JokerAims {
  Kinds at_king;
  Kinds at_material;
};

template <Color Us, const Description& D>
JokerAims find_joker_aims(const Survey<D>& survey, Square joker) {
  JokerAims aims;
  const auto consider = [&](Square square) {
    const Piece piece = survey.board[square];
    if (!belongs_to(piece, ~Us) || survey.position.is_shielded(~Us, square)) return;
    if (kind_of(piece) == Kind::king) {
      aims.at_king.insert(powers_in_range(Us, bearing(joker, square)));
    } else if (survey.attacks(~Us)[square] == 0 || exchange_value[kind_of(piece)] > exchange_value[Kind::joker] ||
               survey.position.is_covered(Us, square)) {
      aims.at_material.insert(powers_in_range(Us, bearing(joker, square)));
    }
  };
  for (int direction = 0; direction < directions; ++direction) {
    consider(survey.board.neighbour(joker, direction));
    consider(joker + knight_leaps[direction]);
  }
  return aims;
}

template <Color Us, const Description& D, bool Traced>
void add_joker_terms(const Survey<D>& survey, Tally<Traced>& tally) {
  const Position<D>& position = survey.position;
  const AttackMap& map = survey.attacks(Us);
  const int officers = position.army(Us).officers.size();
  if (map.mover_count == officers) return;

  if (position.side_to_move() == Us && position.power(Us) != Kind::none) {
    tally.add(Us, weight::joker_power, kind_number(position.power(Us)), map.mover_count - officers);
  }
  for (int slot = officers; slot < map.mover_count; ++slot) {
    const Mover& mover = map.movers[slot];
    tally.add(Us, weight::joker_likely_reach, mobility_level(Kind::joker, mover.free_squares()));
    tally.add(Us, weight::danger_joker, 0, mover.zone_squares());
    const JokerAims aims = find_joker_aims<Us>(survey, mover.square);
    if (aims.at_king.empty() && aims.at_material.empty()) continue;
    for (int number = 0; number < piece_kinds; ++number) {
      const auto kind = static_cast<Kind>(number + 1);
      const int lenders = position.count(~Us, kind);
      const bool frozen = aims.at_king.contains(kind);

      tally.add(Us, weight::joker_freezes, number, lenders * frozen);
      tally.add(Us, weight::joker_deters, number, lenders * both(aims.at_material.contains(kind), !frozen));
    }
  }
}

}  // namespace gambeta::bulldog
