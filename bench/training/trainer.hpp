#pragma once

#include "bench/training/positions.hpp"
#include "variants/network/network.hpp"

namespace gambeta::training {

/// What the network is fitted to: the logistic function of `centipawns / scale`.
struct Aim {
  float scale;
  /// How much of the target is the search's score; the rest is the game's result.
  float score_share;
};

/// A network in real numbers, and its training by stochastic gradient descent (SGD).
class Trainer {
 public:
  /// Small random weights.
  Trainer(int inputs, int hidden);
  explicit Trainer(const network::Network& start);

  /// One step for each position, in an order that the seed shuffles. Gives the sum of the squared errors.
  double train(const Positions& positions, Aim aim, float rate, std::uint64_t seed);
  /// Weight decay.
  void shrink_inputs(float factor);
  /// The sum of the squared errors, with the network's output counted or not.
  double error(const Positions& positions, Aim aim, bool with_network = true) const;
  /// Threads train copies apart, and then take their mean.
  static Trainer mean(const std::vector<Trainer>& copies);

  /// The weights alone: the caller names the game.
  network::Network quantised() const;
  /// For a checkpoint.
  std::vector<float>& numbers() { return numbers_; }

 private:
  using Sums = std::array<std::array<float, network::max_hidden>, 2>;

  inline float forward(const Positions& positions, const Positions::Sample& sample, Sums& sums) const;
  std::size_t biases() const { return (inputs_ + 1) * hidden_; }
  std::size_t outputs() const { return biases() + hidden_; }

  std::size_t inputs_;
  std::size_t hidden_;
  /// The input rows, the biases, the output weights and the output's bias.
  std::vector<float> numbers_;
};

}  // namespace gambeta::training
