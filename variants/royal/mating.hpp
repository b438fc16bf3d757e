#pragma once

#include <algorithm>
#include <cstdlib>

#include "variants/board/square.hpp"
#include "variants/board/tally.hpp"

// What the evaluations share about endings.
namespace gambeta::royal {

/// How far the mating of a bare king has come.
struct MatingNet {
  int from_centre = 0;
  int closeness = 0;
  int near_bishop_corner = 0;
};

/// `lone_bishop` is set where the mate must be in a corner of that bishop's colour.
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
  net.near_bishop_corner = files - nearest;
  return net;
}

/// `opening` is the phase, and `chances` how much of its lead the stronger side can expect to keep, in sixty-fourths.
constexpr Blend scaled_blend(int opening, int chances) {
  return {.opening = chances < 16 ? opening * chances / 64 : opening,
          .ending = (Blend::whole - opening) * chances / 64};
}

}  // namespace gambeta::royal
