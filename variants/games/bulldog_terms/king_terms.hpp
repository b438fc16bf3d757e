#pragma once

#include "variants/games/bulldog_terms/survey.hpp"

// The attack on a king. Its place and shelter are among the pawn terms.
namespace gambeta::bulldog {

template <Color Us, const Description& D, bool Traced>
void add_king_room(const Survey<D>& survey, Tally<Traced>& tally) {
  tally.add(Us, weight::mobility,
            kind_number(Kind::king) * weight::mobility_levels + survey.attacks(Us).movers[0].free_squares());
  tally.add(Us, weight::king_open_lines, 0, survey.board.gaps(survey.position.king(Us)).total() - directions);
}

/// The attackers themselves are counted with the other terms of each officer.
template <Color Us, const Description& D, bool Traced>
void add_king_attack(const Survey<D>& survey, Tally<Traced>& tally) {
  const Position& position = survey.position;
  const Contest& contest = survey.attacks(Us).contest;
  tally.add(Us, weight::danger_base);
  tally.add(Us, weight::danger_no_queen, 0, position.count(Us, man::queen) == 0);
  tally.add(Us, weight::danger_bare_file, 0, survey.pawns[~Us].bare_files);
  tally.add(Us, weight::danger_weak_square, 0, contest.weak_squares);
  tally.add(Us, weight::danger_held_square, 0, contest.held_squares);
  if (contest.checks == 0 || is_covered(position, ~Us, position.king(~Us))) return;

  for (int index = 0; index < weight::danger_safe_check.size; ++index) {
    tally.add(Us, weight::danger_safe_check, index, (contest.safe_checks & attacked_by::knight << index) != 0);
  }
  tally.add(Us, weight::danger_unsafe_check, 0, contest.checks != contest.safe_checks);
}

}  // namespace gambeta::bulldog
