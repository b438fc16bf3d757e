#pragma once

#include <algorithm>
#include <cstdlib>

#include "variants/games/bulldog_terms/material_terms.hpp"
#include "variants/royal/evaluation/mating.hpp"

// The game's phase, endings that are hard to win, and how to mate a bare king.
namespace gambeta::bulldog {

inline Square first_bishop(const Position& position, Color color) {
  const SquareList& officers = position.army(color).officers;
  return *std::find_if(officers.begin(), officers.end(),
                       [&](Square square) { return kind_of(position.board()[square]) == man::bishop; });
}

inline bool has_only(const Position& position, Color color, Kind kind, int number) {
  return position.army(color).officers.size() == number + 1 && position.count(color, kind) == number;
}

/// The tables show that one piece, even a queen, seldom beats a joker, an angel, or a guard next to its king.
inline bool holds_off_one_piece(const Position& position, Color weak) {
  const SquareList& officers = position.army(weak).officers;
  return std::any_of(officers.begin(), officers.end(), [&](Square square) {
    const Kind kind = kind_of(position.board()[square]);
    return kind == man::joker || kind == man::angel || (kind == man::guard && adjacent(square, position.king(weak)));
  });
}

/// How much of its lead the stronger side can expect to keep, in sixty-fourths.
template <const Description& D>
int winning_chances(const Position& position, Color strong, const Forces& force) {
  const int pawns = position.count(strong, Kind::pawn);
  if (pawns == 0) {
    // A lone guard or angel can mate, but not a lone minor piece or two knights.
    const bool can_mate = force[strong] > 0 && !has_only(position, strong, man::knight, 1) &&
                          !has_only(position, strong, man::knight, 2) && !has_only(position, strong, man::bishop, 1);
    if (!can_mate) return 2;
    if (position.army(strong).officers.size() == 2 && holds_off_one_piece(position, ~strong)) return 3;
    if (force[~strong] > 0 && force[strong] - force[~strong] <= 3) return 10;
    return 64;
  }
  const auto is_bishop = [&](Square square) { return kind_of(position.board()[square]) == man::bishop; };
  if (force[strong] <= 6 &&
      royal::holds_corner(D.files, D.ranks, strong, position.army(strong), position.king(~strong), is_bishop))
    return 0;
  if (has_only(position, strong, man::bishop, 1) && has_only(position, ~strong, man::bishop, 1) &&
      is_light(first_bishop(position, strong)) != is_light(first_bishop(position, ~strong))) {
    return std::min(64, 18 + 4 * pawns);
  }
  return std::abs(force[strong] - force[~strong]) > 3 ? 64 : std::min(64, 40 + 6 * pawns);
}

template <const Description& D>
Blend blend_for(const Position& position, Color strong, const Forces& force) {
  constexpr int full_force = D.fairy_pieces ? 80 : 64;
  const int opening = std::min(force[Color::white] + force[Color::black], full_force) * Blend::whole / full_force;
  return royal::scaled_blend(opening, winning_chances<D>(position, strong, force));
}

/// Drives a king that has no help to the edge, and to the corner that a lone bishop can attack.
template <const Description& D, bool Traced>
void add_mating_terms(const Position& position, Tally<Traced>& tally, Color us) {
  const bool has_lone_bishop = position.army(us).officers.size() == 3 && position.count(us, man::bishop) == 1 &&
                               position.count(us, man::knight) == 1;
  const royal::MatingNet net = royal::mating_net(D.files, D.ranks, position.king(us), position.king(~us),
                                                 has_lone_bishop ? first_bishop(position, us) : Square::none);
  tally.add(us, weight::bare_king);
  tally.add(us, weight::king_from_centre, 0, net.from_centre);
  tally.add(us, weight::kings_close, 0, net.closeness);
  tally.add(us, weight::king_near_bishop_corner, 0, net.near_bishop_corner);
}

}  // namespace gambeta::bulldog
