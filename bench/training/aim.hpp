#pragma once

#include <cmath>

namespace gambeta::training {

/// The share of a point that a lead is worth, where one of `scale` multiplies the odds by e.
inline float expected_points(float centipawns, float scale) { return 1 / (1 + std::exp(-centipawns / scale)); }

/// What terms or a network are fitted to.
struct Aim {
  /// As in `expected_points`.
  float scale = 200;
  /// How much of the target is the search's score; the rest is the game's result.
  float score_share = 0;
  /// The network gives a network::Forecast, and the two above do not apply.
  bool is_forecast = false;

  float target(float points, float score) const {
    return std::lerp(points, expected_points(score, scale), score_share);
  }
};

}  // namespace gambeta::training
