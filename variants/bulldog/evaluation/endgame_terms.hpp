#pragma once

#include <algorithm>
#include <cstdlib>

#include "variants/bulldog/evaluation/material_terms.hpp"

// The game's phase, endings that are hard to win, and how to mate a bare king.
namespace gambeta::bulldog {

template <const Description& D>
Square first_bishop(const Position<D>& position, Color color) {
  const SquareList& officers = position.army(color).officers;
  return *std::find_if(officers.begin(), officers.end(),
                       [&](Square square) { return kind_of(position.board()[square]) == Kind::bishop; });
}

template <const Description& D>
bool has_only(const Position<D>& position, Color color, Kind kind, int number) {
  return position.army(color).officers.size() == number + 1 && position.count(color, kind) == number;
}

/// How much of its lead the stronger side can expect to keep, in sixty-fourths.
template <const Description& D>
int winning_chances(const Position<D>& position, Color strong, const Forces& force) {
  const int pawns = position.count(strong, Kind::pawn);
  if (pawns == 0) {
    // A lone guard or angel can mate, but not a lone minor piece or two knights.
    const bool can_mate = force[strong] > 0 && !has_only(position, strong, Kind::knight, 1) &&
                          !has_only(position, strong, Kind::knight, 2) && !has_only(position, strong, Kind::bishop, 1);
    if (!can_mate) return 2;
    if (force[~strong] > 0 && force[strong] - force[~strong] <= 3) return 10;
    return 64;
  }
  if (has_only(position, strong, Kind::bishop, 1) && has_only(position, ~strong, Kind::bishop, 1) &&
      is_light(first_bishop(position, strong)) != is_light(first_bishop(position, ~strong))) {
    return std::min(64, 18 + 4 * pawns);
  }
  return std::abs(force[strong] - force[~strong]) > 3 ? 64 : std::min(64, 40 + 6 * pawns);
}

template <const Description& D>
Blend blend_for(const Position<D>& position, Color strong, const Forces& force) {
  constexpr int full_force = D.fairy_pieces ? 80 : 64;
  const int opening = std::min(force[Color::white] + force[Color::black], full_force) * Blend::whole / full_force;
  const int chances = winning_chances(position, strong, force);
  return {.opening = chances < 16 ? opening * chances / 64 : opening,
          .ending = (Blend::whole - opening) * chances / 64};
}

/// Drives a king that has no help to the edge, and to the corner that a lone bishop can attack.
template <const Description& D, bool Traced>
void add_mating_terms(const Position<D>& position, Tally<Traced>& tally, Color us) {
  const Square king = position.king(~us);
  const int from_centre = std::abs(2 * file_of(king) - (D.files - 1)) + std::abs(2 * rank_of(king) - (D.ranks - 1));
  const int apart =
      std::abs(file_of(king) - file_of(position.king(us))) + std::abs(rank_of(king) - rank_of(position.king(us)));
  tally.add(us, weight::bare_king);
  tally.add(us, weight::king_from_centre, 0, from_centre / 2);
  tally.add(us, weight::kings_close, 0, D.files + D.ranks - apart);
  if (position.army(us).officers.size() == 3 && position.count(us, Kind::bishop) == 1) {
    const int file = is_light(first_bishop(position, us)) ? D.files - 1 - file_of(king) : file_of(king);
    const int from_dark_corner = std::min(file + rank_of(king), D.files + D.ranks - 2 - file - rank_of(king));
    tally.add(us, weight::king_near_bishop_corner, 0, D.files - from_dark_corner);
  }
}

}  // namespace gambeta::bulldog
