#include "bench/training/model.hpp"

#include <algorithm>
#include <cmath>

#include "variants/board/prefetch.hpp"
#include "variants/board/random.hpp"
#include "variants/network/forecast.hpp"

namespace gambeta::training {
namespace {

using network::buckets;

constexpr float largest_output = static_cast<float>(network::max_output_weight) / network::output_unit;
/// Low enough that no position's sums can overflow 16 bits.
constexpr float largest_input = 0.75F;
constexpr float largest_bias = 4;

/// The derivative of the loss by one bucket's output.
struct Slope {
  int bucket;
  float slope;
};

/// One position's way through a model, and back.
template <int Bytes>
class Pass {
 public:
  Pass(const Model& model, const Positions& positions, const Positions::Sample& sample)
      : model_(model), positions_(positions), sample_(sample) {}

  void forward() {
    for (const int view : {0, 1}) {
      float* const sums = sums_[view].data();
      in_blocks([&]<int Count>(std::size_t first) {
        Vector block[Count];  // NOLINT(*-c-arrays): std::array would drop the vector's attributes.
        for (int at = 0; at < Count; ++at) block[at] = vectors(model_.row(model_.bias_row()) + first)[at];
        for (const network::Row row : positions_.rows_of(sample_, view)) {
          for (int at = 0; at < Count; ++at) block[at] += vectors(model_.row(row) + first)[at];
        }
        for (int at = 0; at < Count; ++at) vectors(sums + first)[at] = block[at];
      });
      for (std::size_t at = 0; at < model_.hidden / floats; ++at) {
        Vector& active = vectors(sums)[at];
        active = active < 0 ? 0 : active;
        active = active > 1 ? 1 : active;
      }
    }
  }

  /// In centipawns.
  float output(int bucket) const {
    Vector totals{};
    float total = model_.row(model_.output_row(bucket, 0))[model_.hidden];
    for (const int view : {0, 1}) {
      const float* const sums = sums_[view].data();
      const Vector* const weights = vectors(model_.row(model_.output_row(bucket, view)));
      for (std::size_t at = 0; at < model_.hidden / floats; ++at)
        totals += vectors(sums)[at] * vectors(sums)[at] * weights[at];
      total += linear_share(view) * (sums[model_.hidden + bucket] + sums[model_.hidden + buckets]);
    }
    for (std::size_t lane = 0; lane < floats; ++lane) total += totals[lane];
    return total * network::output_centipawns;
  }

  void backward(std::initializer_list<Slope> slopes, float* gradient) {
    const std::size_t width = model_.width();
    for (const auto& [bucket, slope] : slopes) gradient[model_.output_row(bucket, 0) * width + model_.hidden] += slope;
    for (const int view : {0, 1}) {
      // Each sum gives way to the derivative by it.
      float* const sums = sums_[view].data();
      for (std::size_t at = 0; at < model_.hidden / floats; ++at) {
        Vector& active = vectors(sums)[at];
        Vector pull{};
        for (const auto& [bucket, slope] : slopes) {
          const std::size_t outputs = model_.output_row(bucket, view);
          vectors(gradient + outputs * width)[at] += slope * active * active;
          pull += slope * vectors(model_.row(outputs))[at];
        }
        active = active < 1 ? 2 * active * pull : 0;
        vectors(gradient + model_.bias_row() * width)[at] += active;
      }
      std::fill_n(sums + model_.hidden, Model::tail, 0);
      for (const auto& [bucket, slope] : slopes) {
        for (const int linear : {bucket, buckets}) sums[model_.hidden + linear] += slope * linear_share(view);
      }
      in_blocks([&]<int Count>(std::size_t first) {
        Vector block[Count];  // NOLINT(*-c-arrays)
        for (int at = 0; at < Count; ++at) block[at] = vectors(sums + first)[at];
        for (const network::Row row : positions_.rows_of(sample_, view)) {
          for (int at = 0; at < Count; ++at) vectors(gradient + row * width + first)[at] += block[at];
        }
      });
    }
  }

 private:
  using Vector = typename simd::VectorOf<float, Bytes>::Type;
  static constexpr std::size_t floats = Bytes / sizeof(float);

  static Vector* vectors(float* numbers) { return reinterpret_cast<Vector*>(numbers); }
  static const Vector* vectors(const float* numbers) { return reinterpret_cast<const Vector*>(numbers); }
  static float linear_share(int view) { return view == 0 ? 0.5F : -0.5F; }

  /// Goes along a row in blocks of vectors that registers can hold. The usual widths are multiples of 9 or 3.
  template <class Work>
  void in_blocks(Work work) const {
    std::size_t first = 0;
    for (; first + 9 * floats <= model_.width(); first += 9 * floats) work.template operator()<9>(first);
    for (; first + 3 * floats <= model_.width(); first += 3 * floats) work.template operator()<3>(first);
    for (; first < model_.width(); first += floats) work.template operator()<1>(first);
  }

  const Model& model_;
  const Positions& positions_;
  const Positions::Sample& sample_;
  alignas(simd::widest) std::array<std::array<float, network::max_hidden + Model::tail>, 2> sums_;
};

template <int Bytes>
float score_error(Pass<Bytes>& pass, const Positions::Sample& sample, Aim aim, float* gradient) {
  const float guess = expected_points(sample.terms + pass.output(sample.bucket), aim.scale);
  const float miss = guess - aim.target(sample.points, sample.score);
  const float slope = 2 * miss * guess * (1 - guess) * network::output_centipawns / aim.scale;
  if (gradient != nullptr) pass.backward({{sample.bucket, slope}}, gradient);
  return miss * miss;
}

/// The error is in the difference of the two chances, by which the search goes. Their sum is learnt on the side.
template <int Bytes>
float forecast_error(Pass<Bytes>& pass, const Positions::Sample& sample, float* gradient) {
  using network::conceding_bucket, network::log_odds_centipawns, network::scoring_bucket;
  constexpr float sum_share = 0.05F;
  const float scoring = expected_points(pass.output(scoring_bucket), log_odds_centipawns);
  const float conceding = expected_points(pass.output(conceding_bucket), log_odds_centipawns);
  const float miss = scoring - conceding - sample.score;
  const float sum_miss = sum_share * (scoring + conceding - sample.points);
  // The labels of quiet positions are the less noisy, and small differences between them decide most moves.
  const float weight = 0.1F / (scoring + conceding + 0.1F);
  const auto slope = [&](float chance, float pull) {
    return weight * pull * chance * (1 - chance) * network::output_centipawns / log_odds_centipawns;
  };
  if (gradient != nullptr) {
    pass.backward(
        {{scoring_bucket, slope(scoring, sum_miss + miss)}, {conceding_bucket, slope(conceding, sum_miss - miss)}},
        gradient);
  }
  return miss * miss;
}

struct SumErrors {
  template <int Bytes>
  static double run(const Model& model, const Positions& positions, std::span<const Positions::Sample> samples, Aim aim,
                    float* gradient) {
    double total = 0;
    for (std::size_t at = 0; at < samples.size(); ++at) {
      // Shuffled positions lie all over memory.
      const network::Row* const coming = positions.rows_of(samples[std::min(at + 4, samples.size() - 1)], 0).data();
      for (const int offset : {0, 32, 64, 96}) prefetch(coming + offset);
      Pass<Bytes> pass(model, positions, samples[at]);
      pass.forward();
      total +=
          aim.is_forecast ? forecast_error(pass, samples[at], gradient) : score_error(pass, samples[at], aim, gradient);
    }
    return total;
  }
};

/// Calls `visit(stored, real, unit)` for each number that a network and a model of one shape have alike.
template <class SomeNetwork, class SomeModel, class Visitor>
void for_each_weight(SomeNetwork& network, SomeModel& model, Visitor visit) {
  const auto visit_rows = [&](auto& stored, std::size_t first_row, float unit) {
    for (std::size_t at = 0; at < stored.size(); ++at)
      visit(stored[at], model.row(first_row + at / model.hidden)[at % model.hidden], unit);
  };
  visit_rows(network.input_weights, 0, network::hidden_unit);
  visit_rows(network.biases, model.bias_row(), network::hidden_unit);
  visit_rows(network.output_weights, model.output_row(0, 0), network::output_unit);
  for (int bucket = 0; bucket < buckets; ++bucket) {
    visit(network.output_bias[bucket], model.row(model.output_row(bucket, 0))[model.hidden],
          network::output_centipawns);
    for (std::size_t input = 0; input < model.inputs; ++input) {
      visit(network.linear[input][bucket], model.row(input)[model.hidden + bucket], network::output_centipawns);
    }
  }
}

}  // namespace

Model::Model(std::size_t input_count, int hidden_units)
    : inputs(input_count), hidden(hidden_units), numbers(rows() * width()) {
  Random random(1);
  const auto noise = [&](float size) { return size * (static_cast<float>(random.below(2001)) / 1000 - 1); };
  for (std::size_t input = 0; input < inputs; ++input)
    std::generate_n(row(input), hidden, [&] { return noise(0.02F); });
  for (std::size_t unit = 0; unit < hidden; ++unit) {
    row(bias_row())[unit] = 0.4F;
    // The two views start as opposites, as the two sides' interests are.
    const float weight = (unit % 2 == 0 ? 0.25F : -0.25F) + noise(0.1F);
    for (int bucket = 0; bucket < buckets; ++bucket) {
      row(output_row(bucket, 0))[unit] = weight;
      row(output_row(bucket, 1))[unit] = -weight;
    }
  }
}

Model::Model(const network::Network& network)
    : inputs(network.linear.size()), hidden(network.hidden), numbers(rows() * width()) {
  for_each_weight(network, *this,
                  [](std::int16_t stored, float& real, float unit) { real = static_cast<float>(stored) / unit; });
}

void Model::start_forecasting() {
  constexpr float log_odds = -2.5F;
  for (const int view : {0, 1})
    std::copy_n(row(output_row(network::scoring_bucket, 1 - view)), hidden,
                row(output_row(network::conceding_bucket, view)));
  for (const int bucket : {network::scoring_bucket, network::conceding_bucket})
    row(output_row(bucket, 0))[hidden] = log_odds * network::log_odds_centipawns / network::output_centipawns;
}

Model Model::widened(int hidden_units) const {
  Model wider(inputs, hidden_units);
  for (std::size_t number = 0; number < rows(); ++number) {
    if (number > bias_row()) std::fill_n(wider.row(number), wider.hidden, 0);
    std::copy_n(row(number), hidden, wider.row(number));
    std::copy_n(row(number) + hidden, tail, wider.row(number) + wider.hidden);
  }
  return wider;
}

double Model::error(const Positions& positions, std::span<const Positions::Sample> samples, Aim aim,
                    float* gradient) const {
  return simd::run<SumErrors>(simd::best_instructions(), *this, positions, samples, aim, gradient);
}

void Model::clip() {
  for (std::size_t number = 0; number < rows(); ++number) {
    const float largest = number < inputs ? largest_input : number == bias_row() ? largest_bias : largest_output;
    for (float& weight : std::span(row(number), hidden)) weight = std::min(std::max(weight, -largest), largest);
  }
}

network::Network Model::quantised() const {
  network::Network network;
  network.hidden = static_cast<int>(hidden);
  network.input_weights.resize(inputs * hidden);
  network.linear.resize(inputs);
  network.biases.resize(hidden);
  network.output_weights.resize(2 * hidden * buckets);
  Model folded = *this;
  for (std::size_t input = 0; input < inputs; ++input) {
    for (float& linear : std::span(folded.row(input) + hidden, buckets)) linear += folded.shared_linear(input);
  }
  for_each_weight(network, folded, [](std::int16_t& stored, float real, float unit) {
    stored = static_cast<std::int16_t>(std::clamp<long>(std::lround(real * unit), INT16_MIN, INT16_MAX));
  });
  return network;
}

double error_without_network(const Positions& positions, Aim aim) {
  double total = 0;
  for (const Positions::Sample& sample : positions.samples)
    total += std::pow(expected_points(sample.terms, aim.scale) - aim.target(sample.points, sample.score), 2);
  return total;
}

}  // namespace gambeta::training
