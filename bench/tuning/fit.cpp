#include "bench/tuning/fit.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <numbers>
#include <numeric>

#include "bench/training/adam.hpp"
#include "bench/tuning/model.hpp"
#include "variants/board/random.hpp"

namespace gambeta::tuning {
namespace {

using training::expected_points;

float target_of(const Samples::Sample& sample, Aim aim) {
  return aim.target(sample.label.result, static_cast<float>(sample.label.hindsight));
}

}  // namespace

double loss(const Samples& samples, const Weights& weights, Aim aim) {
  Model model(weights);
  double total = 0;
  for (const Samples::Sample& sample : samples.all()) {
    total += std::pow(expected_points(model.evaluate(samples, sample), aim.scale) - target_of(sample, aim), 2);
  }
  return total / static_cast<double>(samples.all().size());
}

float fit_scale(const Samples& samples, const Weights& weights) {
  float low = 30;
  float high = 1000;
  while (high - low > 4) {
    const float lower = std::lerp(low, high, 0.45F);
    const float higher = std::lerp(low, high, 0.55F);
    if (loss(samples, weights, {.scale = lower}) < loss(samples, weights, {.scale = higher})) {
      high = higher;
    } else {
      low = lower;
    }
  }
  return std::round((low + high) / 2);
}

Odds fit_odds(const Samples& samples) {
  // Losses, draws and wins by score.
  std::map<int, std::array<double, 3>> counts;
  for (const Samples::Sample& sample : samples.all())
    ++counts[sample.label.score / 10 * 10][std::lround(2 * sample.label.result)];
  const auto likelihood = [&](Odds odds) {
    double total = 0;
    for (const auto& [score, count] : counts) {
      const std::array chances{odds.win(-score), 1 - odds.win(score) - odds.win(-score), odds.win(score)};
      for (const int result : {0, 1, 2}) total += count[result] * std::log(std::max(chances[result], 1e-6));
    }
    return total;
  };
  Odds best;
  for (int step = 128; step >= 1;) {
    const Odds last = best;
    for (const Odds near : {Odds{last.margin + step, last.spread}, Odds{last.margin - step, last.spread},
                            Odds{last.margin, last.spread + step}, Odds{last.margin, last.spread - step}}) {
      const bool is_sane = near.margin >= 0 && near.spread >= 10 && near.margin + near.spread < 5000;
      if (is_sane && likelihood(near) > likelihood(best)) best = near;
    }
    if (best.margin == last.margin && best.spread == last.spread) step /= 2;
  }
  return best;
}

Weights fit(const Samples& samples, const Weights& start, Aim aim, Schedule schedule) {
  const std::size_t count = samples.all().size();
  const std::size_t batch = std::clamp<std::size_t>(count / 100, 1, 4096);
  const int steps = static_cast<int>(count / batch) * schedule.epochs;
  // A normal prior. A result has a variance near 0.1, and about five positions in a row share their luck.
  const float pull = 0.5F / (static_cast<float>(count) * schedule.spread * schedule.spread);
  // The slopes of single centipawns would be lost in the optimiser's rounding.
  constexpr float magnified = 1e5F;
  const float first_rate = std::min(schedule.spread / 15, 10.0F);

  const Model prior(start);
  Model model(start);
  // How far each opening and ending value has moved.
  std::vector<float> shifts(2 * start.values.size());
  training::Adam adam(shifts.size());
  Random random(1);
  std::vector<std::size_t> order(count);
  std::iota(order.begin(), order.end(), 0);
  std::size_t drawn = 0;
  for (int step = 0; step < steps; ++step) {
    std::vector<Pair> gradient(start.values.size());
    if (drawn + batch > count) drawn = 0;
    for (const std::size_t end = drawn + batch; drawn < end; ++drawn) {
      std::swap(order[drawn], order[drawn + random.below(count - drawn)]);
      const Samples::Sample& sample = samples.all()[order[drawn]];
      const float guess = expected_points(model.evaluate(samples, sample), aim.scale);
      const float slope = (guess - target_of(sample, aim)) * guess * (1 - guess) / aim.scale;
      model.add_gradient(samples, sample, slope * magnified / static_cast<float>(batch), gradient);
    }

    std::vector<float> slopes;
    for (const Pair& pair : gradient) slopes.insert(slopes.end(), {pair.opening, pair.ending});
    adam.step(shifts, slopes, first_rate * training::annealed(static_cast<double>(step) / steps), pull * magnified);
    for (const WeightGroup& group : start.groups) {
      if (group.use == WeightGroup::Use::fixed) continue;
      for (auto index = static_cast<std::size_t>(group.first); std::cmp_less(index, group.end()); ++index) {
        model.values[index] = {prior.values[index].opening + shifts[2 * index],
                               prior.values[index].ending + shifts[2 * index + 1]};
      }
    }
  }
  return model.rounded(start);
}

}  // namespace gambeta::tuning
