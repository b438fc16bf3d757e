#include "bench/tuning/model.hpp"

#include <algorithm>
#include <cmath>

namespace gambeta::tuning {
namespace {

constexpr float sign_of(Color side) { return side == Color::white ? 1 : -1; }

Pair shares(Blend blend) {
  return {static_cast<float>(blend.opening) / Blend::whole, static_cast<float>(blend.ending) / Blend::whole};
}

void spread(std::span<const Samples::Feature> features, Pair slope, std::vector<Pair>& gradient) {
  for (const auto [weight, count] : features) {
    gradient[weight].opening += slope.opening * static_cast<float>(count);
    gradient[weight].ending += slope.ending * static_cast<float>(count);
  }
}

}  // namespace

Model::Model(const Weights& weights) {
  for (const Tapered value : weights.values) {
    values.push_back({static_cast<float>(value.opening()), static_cast<float>(value.ending())});
  }
}

Pair Model::sum(std::span<const Samples::Feature> features) const {
  Pair total;
  for (const auto [weight, count] : features) {
    total.opening += values[weight].opening * static_cast<float>(count);
    total.ending += values[weight].ending * static_cast<float>(count);
  }
  return total;
}

float Model::evaluate(const Samples& samples, const Samples::Sample& sample) {
  Pair lead = sum(samples.linear(sample));
  for (const Color side : both_colors) {
    const Pair raw = sum(samples.danger(sample, side));
    const Pair danger = danger_[side] = {std::clamp<float>(raw.opening, 0, max_danger), std::max(raw.ending, 0.0F)};
    lead.opening += sign_of(side) * danger.opening * danger.opening / danger_square_divisor;
    lead.ending += sign_of(side) * danger.ending;
  }
  const Pair share = shares(sample.blend);
  return lead.opening * share.opening + lead.ending * share.ending;
}

void Model::add_gradient(const Samples& samples, const Samples::Sample& sample, float factor,
                         std::vector<Pair>& gradient) const {
  const Pair share = shares(sample.blend);
  const Pair slope{factor * share.opening, factor * share.ending};
  spread(samples.linear(sample), slope, gradient);
  for (const Color side : both_colors) {
    spread(samples.danger(sample, side),
           {sign_of(side) * slope.opening * 2 * danger_[side].opening / danger_square_divisor,
            danger_[side].ending > 0 ? sign_of(side) * slope.ending : 0},
           gradient);
  }
}

Weights Model::rounded(Weights layout) const {
  std::transform(values.begin(), values.end(), layout.values.begin(), [](Pair value) {
    return Tapered(static_cast<int>(std::lround(value.opening)), static_cast<int>(std::lround(value.ending)));
  });
  return layout;
}

}  // namespace gambeta::tuning
