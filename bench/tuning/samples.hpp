#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "variants/board/tally.hpp"

namespace gambeta::tuning {

/// Positions to learn from, each reduced to the weights that its evaluation used.
class Samples {
 public:
  struct Feature {
    std::uint16_t weight;
    std::int16_t count;
  };

  struct Label {
    float result;   ///< 1, 0.5 or 0.
    int score;      ///< What the search made of it.
    int hindsight;  ///< That score, blended with the later ones.
  };

  /// Everything is from White's point of view.
  struct Sample {
    std::size_t first_feature;
    std::uint16_t linear_features;           ///< Their counts are White's less Black's.
    ByColor<std::uint16_t> danger_features;  ///< These follow, White's first.
    Blend blend;
    Label label;
  };

  void add(const EvalTrace& trace, const Weights& weights, Label label);

  const std::vector<Sample>& all() const { return samples_; }
  std::span<const Feature> linear(const Sample& sample) const {
    return std::span(features_).subspan(sample.first_feature, sample.linear_features);
  }
  std::span<const Feature> danger(const Sample& sample, Color side) const {
    const std::size_t before = sample.linear_features + (side == Color::black ? sample.danger_features[~side] : 0);
    return std::span(features_).subspan(sample.first_feature + before, sample.danger_features[side]);
  }

 private:
  /// Appends the counts, one feature for each weight that has any, and gives how many that is.
  std::uint16_t append(std::vector<Feature> counts);

  std::vector<Sample> samples_;
  std::vector<Feature> features_;
};

}  // namespace gambeta::tuning
