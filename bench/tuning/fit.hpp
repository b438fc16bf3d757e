#pragma once

#include "bench/tuning/samples.hpp"

namespace gambeta::tuning {

/// What the weights are fitted to: the expected result, which is the logistic function of `score / scale`.
struct Target {
  /// The centipawns that multiply the odds of winning by e.
  float scale = 200;
  /// How much of the target is the search's score; the rest is the game's result.
  float score_share = 0;
};

struct Schedule {
  int epochs = 20;
  /// How far a weight is expected to lie from its start, in centipawns. Weights that the games say little about stay
  /// about this near.
  float spread = 15;
};

/// The mean squared error.
double loss(const Samples& samples, const Weights& weights, Target target);

/// The scale with which these weights best predict the results.
float fit_scale(const Samples& samples, const Weights& weights);

/// The odds under which the results are likeliest, given the search's scores.
Odds fit_odds(const Samples& samples);

/// Minimises the loss by Adam on shuffled batches. The same input gives the same weights.
Weights fit(const Samples& samples, const Weights& start, Target target, Schedule schedule);

}  // namespace gambeta::tuning
