#include "bench/training/model.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "variants/board/random.hpp"

namespace gambeta::training {
namespace {

using network::lanes;
using Lanes = std::array<float, lanes>;

constexpr float largest_output = static_cast<float>(network::max_output_weight) / network::output_unit;
/// Low enough that no position's sums can overflow 16 bits.
constexpr float largest_input = 0.75F;

std::span<const std::uint16_t> rows_of(const Positions& positions, const Positions::Sample& sample, int view) {
  return {positions.rows.data() + sample.first_row + (view == 0 ? 0 : sample.row_counts[0]), sample.row_counts[view]};
}

/// Compilers vectorise the plain loop badly, once they have unrolled it.
using Eight [[gnu::vector_size(32), gnu::aligned(4), gnu::may_alias]] = float;

[[gnu::always_inline]] inline void add(float* sums, const float* more) {
  for (int lane = 0; lane < lanes; lane += 8)
    *reinterpret_cast<Eight*>(sums + lane) += *reinterpret_cast<const Eight*>(more + lane);
}

/// One position's way through a model, and back.
class Pass {
 public:
  Pass(const Model& model, const Positions& positions, const Positions::Sample& sample)
      : model_(model), positions_(positions), sample_(sample) {}

  /// Gives centipawns.
  [[gnu::always_inline]] float forward() {
    const float* const numbers = model_.numbers.data();
    Lanes totals{};
    for (const int view : {0, 1}) {
      for (std::size_t first = 0; first < model_.hidden; first += lanes) {
        Lanes sum{};
        add(sum.data(), numbers + model_.first_bias() + first);
        for (const std::uint16_t row : rows_of(positions_, sample_, view))
          add(sum.data(), numbers + row * model_.hidden + first);
        const float* const weights = numbers + model_.first_output() + view * model_.hidden + first;
        for (int lane = 0; lane < lanes; ++lane) {
          const float active = active_[view][first + lane] = std::min(std::max(sum[lane], 0.0F), 1.0F);
          totals[lane] += active * active * weights[lane];
        }
      }
    }
    return std::accumulate(totals.begin(), totals.end(), model_.numbers.back()) * network::output_centipawns;
  }

  /// `slope` is the derivative of the loss by the output.
  [[gnu::always_inline]] void backward(float slope, float* gradient) const {
    gradient[model_.numbers.size() - 1] += slope;
    for (const int view : {0, 1}) {
      for (std::size_t first = 0; first < model_.hidden; first += lanes) {
        const std::size_t outputs = model_.first_output() + view * model_.hidden + first;
        Lanes by_sum;
        Lanes by_weight;
        for (int lane = 0; lane < lanes; ++lane) {
          const float active = active_[view][first + lane];
          by_sum[lane] = (active < 1 ? 2 * slope : 0) * model_.numbers[outputs + lane] * active;
          by_weight[lane] = slope * active * active;
        }
        add(gradient + outputs, by_weight.data());
        add(gradient + model_.first_bias() + first, by_sum.data());
        for (const std::uint16_t row : rows_of(positions_, sample_, view))
          add(gradient + row * model_.hidden + first, by_sum.data());
      }
    }
  }

 private:
  const Model& model_;
  const Positions& positions_;
  const Positions::Sample& sample_;
  std::array<std::array<float, network::max_hidden>, 2> active_;
};

[[gnu::always_inline]] inline double sum_errors(const Model& model, const Positions& positions,
                                                std::span<const Positions::Sample> samples, Aim aim, float* gradient) {
  double total = 0;
  for (std::size_t at = 0; at < samples.size(); ++at) {
    // Shuffled positions lie all over memory.
    const std::uint16_t* const coming = positions.rows.data() + samples[std::min(at + 4, samples.size() - 1)].first_row;
    for (const int offset : {0, 32, 64, 96}) __builtin_prefetch(coming + offset);
    Pass pass(model, positions, samples[at]);
    const float guess = expected_points(samples[at].terms + pass.forward(), aim.scale);
    const float miss = guess - aim.target(samples[at].points, samples[at].score);
    total += miss * miss;
    if (gradient != nullptr)
      pass.backward(2 * miss * guess * (1 - guess) * network::output_centipawns / aim.scale, gradient);
  }
  return total;
}

#ifdef __x86_64__
[[gnu::target("avx2")]] double sum_errors_with_avx2(const Model& model, const Positions& positions,
                                                    std::span<const Positions::Sample> samples, Aim aim,
                                                    float* gradient) {
  return sum_errors(model, positions, samples, aim, gradient);
}
#endif

}  // namespace

Model::Model(int input_count, int hidden_units)
    : inputs(input_count), hidden(hidden_units), numbers(first_output() + 2 * hidden + 1) {
  Random random(1);
  const auto noise = [&](float size) { return size * (static_cast<float>(random.below(2001)) / 1000 - 1); };
  for (std::size_t at = hidden; at < first_bias(); ++at) numbers[at] = noise(0.02F);
  for (std::size_t unit = 0; unit < hidden; ++unit) {
    numbers[first_bias() + unit] = 0.4F;
    // The two views start as opposites, as the two sides' interests are.
    numbers[first_output() + unit] = (unit % 2 == 0 ? 0.25F : -0.25F) + noise(0.1F);
    numbers[first_output() + hidden + unit] = -numbers[first_output() + unit];
  }
}

Model::Model(const network::Network& network) : inputs(network.inputs), hidden(network.hidden) {
  const auto append = [&](const std::vector<std::int16_t>& values, float unit) {
    for (const std::int16_t value : values) numbers.push_back(static_cast<float>(value) / unit);
  };
  append(network.input_weights, network::hidden_unit);
  append(network.biases, network::hidden_unit);
  append(network.output_weights, network::output_unit);
  numbers.push_back(static_cast<float>(network.output_bias) / network::output_centipawns);
}

Model Model::widened(int hidden_units) const {
  Model wider(static_cast<int>(inputs), hidden_units);
  for (std::size_t row = 0; row < numbers.size() / hidden; ++row)
    std::copy_n(&numbers[row * hidden], hidden, &wider.numbers[row * wider.hidden]);
  wider.numbers.back() = numbers.back();
  return wider;
}

double Model::error(const Positions& positions, std::span<const Positions::Sample> samples, Aim aim,
                    float* gradient) const {
#ifdef __x86_64__
  if (__builtin_cpu_supports("avx2")) return sum_errors_with_avx2(*this, positions, samples, aim, gradient);
#endif
  return sum_errors(*this, positions, samples, aim, gradient);
}

void Model::clip() {
  const auto within = [&](std::size_t first, std::size_t end, float largest) {
    for (float& number : std::span(numbers).subspan(first, end - first))
      number = std::min(std::max(number, -largest), largest);
  };
  within(0, first_bias(), largest_input);
  within(first_bias(), first_output(), 4);
  within(first_output(), numbers.size(), largest_output);
}

network::Network Model::quantised() const {
  const auto rounded = [&](std::size_t first, std::size_t end, float unit) {
    std::vector<std::int16_t> values;
    for (std::size_t at = first; at < end; ++at)
      values.push_back(static_cast<std::int16_t>(std::lround(numbers[at] * unit)));
    return values;
  };
  network::Network network;
  network.inputs = static_cast<int>(inputs);
  network.hidden = static_cast<int>(hidden);
  network.input_weights = rounded(0, first_bias(), network::hidden_unit);
  network.biases = rounded(first_bias(), first_output(), network::hidden_unit);
  network.output_weights = rounded(first_output(), numbers.size() - 1, network::output_unit);
  network.output_bias = rounded(numbers.size() - 1, numbers.size(), network::output_centipawns).front();
  return network;
}

double error_without_network(const Positions& positions, Aim aim) {
  double total = 0;
  for (const Positions::Sample& sample : positions.samples)
    total += std::pow(expected_points(sample.terms, aim.scale) - aim.target(sample.points, sample.score), 2);
  return total;
}

}  // namespace gambeta::training
