#pragma once

#include <span>

#include "bench/training/aim.hpp"
#include "bench/training/positions.hpp"
#include "variants/network/network.hpp"

namespace gambeta::training {

/// A network in real numbers, with its derivative.
struct Model {
  /// Small random weights.
  Model(int input_count, int hidden_units);
  explicit Model(const network::Network& network);

  /// With fresh hidden units after its own, up to that number.
  Model widened(int hidden_units) const;

  /// The sum of the squared errors of these of the positions. With `gradient`, which is laid out as `numbers` is, it
  /// adds that sum's derivative.
  double error(const Positions& positions, std::span<const Positions::Sample> samples, Aim aim,
               float* gradient = nullptr) const;
  /// Brings every weight into the range that a network can hold.
  void clip();
  /// The weights alone: the caller names the game.
  network::Network quantised() const;

  std::size_t first_bias() const { return (inputs + 1) * hidden; }
  std::size_t first_output() const { return first_bias() + hidden; }

  std::size_t inputs;
  std::size_t hidden;
  /// A row of zeros, the input rows, the biases, the output weights and the output's bias.
  std::vector<float> numbers;
};

/// The sum of the squared errors of the terms alone.
double error_without_network(const Positions& positions, Aim aim);

}  // namespace gambeta::training
