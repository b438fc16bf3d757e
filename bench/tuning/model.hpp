#pragma once

#include <vector>

#include "bench/tuning/samples.hpp"

namespace gambeta::tuning {

/// A weight, or a gradient, before rounding.
struct Pair {
  float opening = 0;
  float ending = 0;
};

/// The arithmetic of Tally in real numbers, with its derivative.
class Model {
 public:
  explicit Model(const Weights& weights);

  /// White's lead in centipawns. It remembers what `add_gradient` needs.
  float evaluate(const Samples& samples, const Samples::Sample& sample);
  /// Adds `factor` times the derivative of the last evaluation, which must be of this sample.
  void add_gradient(const Samples& samples, const Samples::Sample& sample, float factor,
                    std::vector<Pair>& gradient) const;

  /// `layout` with these values.
  Weights rounded(Weights layout) const;

  std::vector<Pair> values;

 private:
  Pair sum(std::span<const Samples::Feature> features) const;

  ByColor<Pair> danger_;
};

}  // namespace gambeta::tuning
