#pragma once

#include <utility>
#include <vector>

#include "bench/training/adam.hpp"
#include "bench/training/model.hpp"

namespace gambeta::training {

/// Fits a model. Each of its rows is the sum of a prior, a row of its own, and a row for each of its factors. Weight
/// decay draws those rows to zero, so an input that is seldom seen takes after its like.
class Trainer {
 public:
  /// Without `is_prior`, the inputs' hidden weights are only a first guess, and their prior is zero.
  Trainer(const network::Inputs& inputs, const Model& start, bool is_prior);

  /// One step of so much `rate`, with this much `decay` for each position. Gives the sum of the squared errors.
  double step(const Positions& positions, std::span<const Positions::Sample> batch, Aim aim, float rate, float decay);
  const Model& model() const { return model_; }

  /// For a checkpoint.
  void save(ByteWriter& writer) const;
  void load(ByteReader& reader);

 private:
  void rebuild_model();

  Model model_;
  Numbers prior_;
  /// Where a row takes in a factor's: the two rows' first numbers in `values_`.
  std::vector<std::pair<std::size_t, std::size_t>> links_;
  /// The model's numbers less the prior, and then the factors' rows.
  Numbers values_;
  Numbers gradient_;
  Adam adam_;
};

}  // namespace gambeta::training
