#include "bench/training/trainer.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace gambeta::training {
namespace {

using network::lanes;

constexpr float largest_output = static_cast<float>(network::max_output_weight) / network::output_unit;
/// Low enough that no position's sums can overflow 16 bits.
constexpr float largest_input = 0.75F;

float logistic(float centipawns, Aim aim) { return 1 / (1 + std::exp(-centipawns / aim.scale)); }
float target_of(const Positions::Sample& sample, Aim aim) {
  return std::lerp(sample.points, logistic(sample.score, aim), aim.score_share);
}

std::span<const std::uint16_t> rows_of(const Positions& positions, const Positions::Sample& sample, int view) {
  return {&positions.rows[sample.first_row + (view == 0 ? 0 : sample.row_counts[0])], sample.row_counts[view]};
}

}  // namespace

Trainer::Trainer(int inputs, int hidden) : inputs_(inputs), hidden_(hidden), numbers_(outputs() + 2 * hidden_ + 1) {
  Random random(1);
  const auto noise = [&](float size) { return size * (static_cast<float>(random.below(2001)) / 1000 - 1); };
  for (std::size_t at = hidden_; at < biases(); ++at) numbers_[at] = noise(0.02F);
  for (std::size_t unit = 0; unit < hidden_; ++unit) {
    numbers_[biases() + unit] = 0.4F;
    // The two views start as opposites, as the two sides' interests are.
    numbers_[outputs() + unit] = (unit % 2 == 0 ? 0.25F : -0.25F) + noise(0.1F);
    numbers_[outputs() + hidden_ + unit] = -numbers_[outputs() + unit];
  }
}

Trainer::Trainer(const network::Network& start) : inputs_(start.inputs), hidden_(start.hidden) {
  const auto append = [&](const std::vector<std::int16_t>& values, float unit) {
    for (const std::int16_t value : values) numbers_.push_back(static_cast<float>(value) / unit);
  };
  append(start.input_weights, network::hidden_unit);
  append(start.biases, network::hidden_unit);
  append(start.output_weights, network::output_unit);
  numbers_.push_back(static_cast<float>(start.output_bias) / network::output_centipawns);
}

/// Gives centipawns.
inline float Trainer::forward(const Positions& positions, const Positions::Sample& sample, Sums& sums) const {
  std::array<float, lanes> totals{};
  for (const int view : {0, 1}) {
    for (std::size_t first = 0; first < hidden_; first += lanes) {
      std::array<float, lanes> sum;
      std::copy_n(&numbers_[biases() + first], lanes, sum.begin());
      for (const std::uint16_t row : rows_of(positions, sample, view)) {
        const float* const weights = &numbers_[row * hidden_ + first];
        for (int lane = 0; lane < lanes; ++lane) sum[lane] += weights[lane];
      }
      const float* const weights = &numbers_[outputs() + view * hidden_ + first];
      for (int lane = 0; lane < lanes; ++lane) {
        const float active = std::min(std::max(sum[lane], 0.0F), 1.0F);
        totals[lane] += active * active * weights[lane];
        sums[view][first + lane] = sum[lane];
      }
    }
  }
  return std::accumulate(totals.begin(), totals.end(), numbers_.back()) * network::output_centipawns;
}

double Trainer::train(const Positions& positions, Aim aim, float rate, std::uint64_t seed) {
  // Every position moves the output weights, and only some move each input's.
  constexpr float output_rate = 0.1F;
  std::vector<Positions::Sample> order = positions.samples;
  Random random(seed);
  for (std::size_t at = order.size(); at > 1; --at) std::swap(order[at - 1], order[random.below(at)]);
  double total = 0;
  Sums sums;
  for (const Positions::Sample& sample : order) {
    const float guess = logistic(sample.terms + forward(positions, sample, sums), aim);
    const float miss = guess - target_of(sample, aim);
    total += miss * miss;
    const float step = rate * miss * 4 * guess * (1 - guess);
    numbers_.back() -= step * output_rate;
    for (const int view : {0, 1}) {
      for (std::size_t first = 0; first < hidden_; first += lanes) {
        float* const weights = &numbers_[outputs() + view * hidden_ + first];
        std::array<float, lanes> change;
        for (int lane = 0; lane < lanes; ++lane) {
          const float sum = sums[view][first + lane];
          const float active = std::min(std::max(sum, 0.0F), 1.0F);
          change[lane] = (sum < 1 ? 2 * step : 0) * weights[lane] * active;
          weights[lane] =
              std::min(std::max(weights[lane] - step * output_rate * active * active, -largest_output), largest_output);
        }
        for (int lane = 0; lane < lanes; ++lane) numbers_[biases() + first + lane] -= change[lane] * output_rate;
        for (const std::uint16_t row : rows_of(positions, sample, view)) {
          float* const inputs = &numbers_[row * hidden_ + first];
          for (int lane = 0; lane < lanes; ++lane) inputs[lane] -= change[lane];
        }
      }
    }
  }
  return total;
}

void Trainer::shrink_inputs(float factor) {
  for (std::size_t at = 0; at < biases(); ++at)
    numbers_[at] = std::clamp(numbers_[at] * factor, -largest_input, largest_input);
}

double Trainer::error(const Positions& positions, Aim aim, bool with_network) const {
  double total = 0;
  Sums sums;
  for (const Positions::Sample& sample : positions.samples) {
    total += std::pow(
        logistic(sample.terms + (with_network ? forward(positions, sample, sums) : 0), aim) - target_of(sample, aim),
        2);
  }
  return total;
}

Trainer Trainer::mean(const std::vector<Trainer>& copies) {
  Trainer mean = copies.front();
  for (std::size_t at = 0; at < mean.numbers_.size(); ++at) {
    for (const Trainer& copy : std::span(copies).subspan(1)) mean.numbers_[at] += copy.numbers_[at];
    mean.numbers_[at] /= static_cast<float>(copies.size());
  }
  return mean;
}

network::Network Trainer::quantised() const {
  const auto rounded = [&](std::size_t first, std::size_t end, float unit, float largest) {
    std::vector<std::int16_t> values;
    for (std::size_t at = first; at < end; ++at) {
      values.push_back(static_cast<std::int16_t>(std::lround(std::clamp(numbers_[at], -largest, largest) * unit)));
    }
    return values;
  };
  network::Network network;
  network.inputs = static_cast<int>(inputs_);
  network.hidden = static_cast<int>(hidden_);
  network.input_weights = rounded(0, biases(), network::hidden_unit, largest_input);
  network.biases = rounded(biases(), outputs(), network::hidden_unit, 4);
  network.output_weights = rounded(outputs(), numbers_.size() - 1, network::output_unit, largest_output);
  network.output_bias = rounded(numbers_.size() - 1, numbers_.size(), network::output_centipawns, 10).front();
  return network;
}

}  // namespace gambeta::training
