#pragma once

#include "bench/training/aim.hpp"
#include "bench/tuning/samples.hpp"

namespace gambeta::tuning {

using training::Aim;

struct Schedule {
  int epochs = 20;
  /// How far a weight is expected to lie from its start, in centipawns. Weights that the games say little about stay
  /// about this near.
  float spread = 15;
};

/// The mean squared error.
double loss(const Samples& samples, const Weights& weights, Aim aim);

/// The scale with which these weights best predict the results.
float fit_scale(const Samples& samples, const Weights& weights);

/// The odds under which the results are likeliest, given the search's scores.
Odds fit_odds(const Samples& samples);

/// Minimises the loss by Adam on shuffled batches. The same input gives the same weights.
Weights fit(const Samples& samples, const Weights& start, Aim aim, Schedule schedule);

}  // namespace gambeta::tuning
