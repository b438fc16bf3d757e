#pragma once

#include <algorithm>
#include <cstdlib>

#include "variants/board/tally.hpp"
#include "variants/royal/army.hpp"

// What the terms know of endings.
namespace gambeta::royal {

/// How far the mating of a bare king has come.
struct MatingNet {
  int from_centre = 0;
  int closeness = 0;
  int near_bishop_corner = 0;
};

/// `lone_bishop` is set for bishop and knight, whose mate must be in a corner of that bishop's colour.
inline MatingNet mating_net(int files, int ranks, Square hunter, Square king, Square lone_bishop) {
  MatingNet net{
      .from_centre = (std::abs(2 * file_of(king) - (files - 1)) + std::abs(2 * rank_of(king) - (ranks - 1))) / 2,
      .closeness =
          files + ranks - std::abs(file_of(king) - file_of(hunter)) - std::abs(rank_of(king) - rank_of(hunter))};
  if (lone_bishop == Square::none) return net;
  int nearest = files + ranks;
  for (const int file : {0, files - 1}) {
    for (const int rank : {0, ranks - 1}) {
      if (is_light(square_at(file, rank)) != is_light(lone_bishop)) continue;
      nearest = std::min(nearest, std::abs(file - file_of(king)) + std::abs(rank - rank_of(king)));
    }
  }
  // The other corners would be as good to a king that is only driven from the centre.
  net.from_centre = 0;
  net.near_bishop_corner = std::min(files, ranks) - 1 - nearest;
  return net;
}

/// Whether a king holds the corner against pawns on that edge file, which no bishop of the wrong colour can help.
/// `is_bishop` tests the kind of an officer.
template <class IsBishop>
bool holds_corner(int files, int ranks, Color strong, const Army& army, Square defender, IsBishop is_bishop) {
  const int file = file_of(army.pawns[0]);
  const Square corner = square_at(file, strong == Color::white ? ranks - 1 : 0);
  if ((file != 0 && file != files - 1) || distance(defender, corner) > 1) return false;
  const auto is_wrong = [&](Square square) { return is_bishop(square) && is_light(square) != is_light(corner); };
  return std::all_of(army.pawns.begin(), army.pawns.end(), [&](Square square) { return file_of(square) == file; }) &&
         std::all_of(army.officers.begin() + 1, army.officers.end(), is_wrong);
}

/// `opening` is the phase, and `chances` how much of its lead the stronger side can expect to keep, in sixty-fourths.
constexpr Blend scaled_blend(int opening, int chances) {
  return {.opening = chances < 16 ? opening * chances / 64 : opening,
          .ending = (Blend::whole - opening) * chances / 64};
}

}  // namespace gambeta::royal
