#pragma once

#include <span>

#include "bench/training/aim.hpp"
#include "bench/training/positions.hpp"
#include "variants/network/network.hpp"

namespace gambeta::training {

using Numbers = simd::AlignedVector<float>;

/// A network in real numbers, with its derivative. It is a table of like rows: one for each input, the biases, and the
/// output weights for each bucket and view. A row has the hidden units and then a tail. An input's tail has its linear
/// path, for each bucket and then for all, and the tail of a bucket's first row starts with the output's bias.
struct Model {
  static constexpr std::size_t tail = simd::widest / sizeof(float);

  /// Small random weights.
  Model(std::size_t input_count, int hidden_units);
  explicit Model(const network::Network& network);

  /// Makes a fresh model's two chances each other's reflection, and small.
  void start_forecasting();

  /// With fresh hidden units after its own, up to that number. They add nothing to the output yet.
  Model widened(int hidden_units) const;

  /// The sum of the squared errors of these of the positions. With `gradient`, which is laid out as `numbers` is, it
  /// adds that sum's derivative.
  double error(const Positions& positions, std::span<const Positions::Sample> samples, Aim aim,
               float* gradient = nullptr) const;

  /// Brings every weight into the range that a network can hold.
  void clip();
  /// The weights alone: the caller names the game and the inputs.
  network::Network quantised() const;

  std::size_t width() const { return hidden + tail; }
  std::size_t bias_row() const { return inputs; }
  std::size_t output_row(int bucket, int view) const {
    return inputs + 1 + static_cast<std::size_t>(2 * bucket + view);
  }
  std::size_t rows() const { return output_row(network::buckets, 0); }
  float* row(std::size_t number) { return &numbers[number * width()]; }
  const float* row(std::size_t number) const { return &numbers[number * width()]; }
  /// An input's linear path, for all buckets, in units of the output.
  float& shared_linear(std::size_t input) { return row(input)[hidden + network::buckets]; }

  std::size_t inputs;
  std::size_t hidden;
  Numbers numbers;
};

/// The sum of the squared errors of the terms alone.
double error_without_network(const Positions& positions, Aim aim);

}  // namespace gambeta::training
