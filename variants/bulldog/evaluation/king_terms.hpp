#pragma once

#include <bit>

#include "variants/bulldog/evaluation/survey.hpp"

// The king's place, and the attack on the enemy king. Its shelter is among the pawn terms.
namespace gambeta::bulldog {

template <Color Us, const Description& D, bool Traced>
void add_king_placement(const Survey<D>& survey, Tally<Traced>& tally) {
  const Square king = survey.position.king(Us);
  const int rank = D.relative_rank(Us, king);
  tally.add(Us, weight::piece_rank, kind_number(Kind::king) * max_ranks + rank);
  tally.add(Us, weight::king_square, std::min(rank, 2) * weight::half_files + folded_file<D>(king));
  tally.add(Us, weight::mobility,
            kind_number(Kind::king) * weight::mobility_levels + survey.attacks(Us).movers[0].free_squares);
  int open_squares = -directions;
  for (const int gap : survey.board.gaps(king)) open_squares += gap;
  tally.add(Us, weight::king_open_lines, 0, open_squares);
}

/// The kinds, as attack flags, that could give check next move: from a square where they survive, and from any.
struct Checks {
  unsigned safe = 0;
  unsigned any = 0;
};

template <Color Us, const Description& D>
Checks find_checks(const Survey<D>& survey) {
  using namespace attacked_by;
  const Square target = survey.position.king(~Us);
  Checks checks;
  const auto consider = [&](Square square, unsigned checkers) {
    const Piece piece = survey.board[square];
    if ((static_cast<unsigned>(piece) & color_flag(Us)) != 0) return;
    const unsigned ours = survey.attacks(Us)[square];
    const unsigned theirs = survey.attacks(~Us)[square];
    const bool outnumbered = both((ours & several) != 0, (theirs & ~(king | queen)) == 0);
    checks.any |= ours & checkers;
    checks.safe |=
        either(either(theirs == 0, outnumbered), survey.position.is_covered(Us, square)) ? ours & checkers : 0;
  };
  for (int direction = 0; direction < directions; ++direction) {
    const unsigned sliders = queen | (is_diagonal(direction) ? bishop : rook);
    const int step = direction_step[direction];
    consider(target + step, sliders | guard);
    for (int steps = survey.board.gaps(target)[direction]; steps > 1; --steps) consider(target + steps * step, sliders);
    consider(target + knight_leaps[direction], knight);
  }
  return checks;
}

template <Color Us, const Description& D, bool Traced>
void add_king_attack(const Survey<D>& survey, Tally<Traced>& tally) {
  using namespace attacked_by;
  const Position<D>& position = survey.position;
  const AttackMap& ours = survey.attacks(Us);
  int zone_hits = 0;
  for (int slot = 1; slot < position.army(Us).officers.size(); ++slot) {
    const Mover& mover = ours.movers[slot];
    const int hits = mover.flag != 0 ? mover.zone_squares : 0;
    tally.add(Us, weight::danger_attacker, kind_number(kind_of(survey.board[mover.square])), hits != 0);
    zone_hits += hits;
  }
  const bool has_queen = position.count(Us, Kind::queen) != 0;
  tally.add(Us, weight::danger_base);
  tally.add(Us, weight::danger_no_queen, 0, !has_queen);
  tally.add(Us, weight::danger_bare_file, 0, survey.pawns[~Us].bare_files);
  // The rest is slow, and seldom matters while nothing looks at the king.
  if (zone_hits == 0) return;

  int weak = 0;
  int held = 0;
  for (const int row : {-rank_stride, 0, rank_stride}) {
    for (const int column : {-1, 0, 1}) {
      const Square square = ours.zone_centre + row + column;
      const unsigned theirs = survey.attacks(~Us)[square];
      weak += both(ours[square] != 0, (theirs & ~(king | queen)) == 0);
      held += (theirs & (knight | bishop | guard)) != 0;
    }
  }
  tally.add(Us, weight::danger_zone_hit, 0, zone_hits);
  tally.add(Us, weight::danger_weak_square, 0, weak);
  tally.add(Us, weight::danger_held_square, 0, held);
  if (position.is_covered(~Us, position.king(~Us))) return;

  const Checks checks = find_checks<Us>(survey);
  for (int index = 0; index < weight::danger_safe_check.size; ++index) {
    tally.add(Us, weight::danger_safe_check, index, (checks.safe & knight << index) != 0);
  }
  tally.add(Us, weight::danger_unsafe_check, 0, std::popcount(checks.any & ~checks.safe));
}

}  // namespace gambeta::bulldog
