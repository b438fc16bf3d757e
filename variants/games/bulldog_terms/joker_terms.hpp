#pragma once

#include "variants/games/bulldog_terms/piece_terms.hpp"

// Joker mimicry: what a joker can do now, what it is likely to be lent, whom it keeps from moving and what it guards.
namespace gambeta::bulldog {

template <Color Us, const Description& D, bool Traced>
void add_joker_deterrence(const Survey<D>& survey, Tally<Traced>& tally) {
  const Position& position = survey.position;
  const AttackMap& map = survey.attacks(Us);
  const unsigned at_king =
      is_covered(position, ~Us, map.enemy_king) ? 0 : map.mirror[static_cast<std::size_t>(map.enemy_king)];
  const unsigned at_material = map.mimicry.winning_powers & ~at_king;
  if ((at_king | at_material) == 0) return;
  for (int number = 0; number <= kind_number(man::guard); ++number) {
    const auto kind = static_cast<Kind>(number + 1);
    const int lenders = position.count(~Us, kind);
    tally.add(Us, weight::joker_freezes, number, (at_king & attack_flag[kind]) != 0 ? lenders : 0);
    tally.add(Us, weight::joker_deters, number, (at_material & attack_flag[kind]) != 0 ? lenders : 0);
  }
}

template <Color Us, const Description& D, bool Traced>
void add_joker_defence(const Survey<D>& survey, Tally<Traced>& tally) {
  const Mimicry& mimicry = survey.attacks(Us).mimicry;
  tally.add(Us, weight::joker_ward, 0, mimicry.pawn_wards);
  tally.add(Us, weight::joker_ward, 1, mimicry.officer_wards);
  tally.add(Us, weight::joker_denies, 0, mimicry.denied_squares);
  tally.add(~Us, weight::danger_answered_square, 0, mimicry.zone_squares);
  tally.add(~Us, weight::danger_answered_check, 0,
            (mimicry.answered_checks & survey.attacks(~Us).contest.safe_checks) != 0);
}

template <Color Us, const Description& D, bool Traced>
void add_joker_terms(const Survey<D>& survey, Tally<Traced>& tally) {
  const Position& position = survey.position;
  const std::span<const Mover> jokers = survey.attacks(Us).jokers();
  if (jokers.empty()) return;

  if (position.side_to_move() == Us && position.power(Us) != Kind::none) {
    tally.add(Us, weight::joker_power, kind_number(position.power(Us)), std::ssize(jokers));
  }
  for (const Mover& joker : jokers) {
    tally.add(Us, weight::joker_likely_reach, mobility_level(man::joker, joker.free_squares()));
    tally.add(Us, weight::danger_joker, 0, joker.zone_squares());
  }
  add_joker_deterrence<Us>(survey, tally);
  add_joker_defence<Us>(survey, tally);
}

}  // namespace gambeta::bulldog
