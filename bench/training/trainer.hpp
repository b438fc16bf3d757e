#pragma once

#include "bench/training/model.hpp"
#include "variants/board/bytes.hpp"

namespace gambeta::training {

/// Fits a model by Adam. Each input's weights are the sum of a prior, a row of its own, and a row for each of its
/// factors. Weight decay draws those rows to zero, so an input that is seldom seen takes after its like.
class Trainer {
 public:
  /// Without `is_prior`, the start is only a first guess, and the prior is zero.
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
  std::vector<float> prior_;
  /// Where a factor's row is added to an input's: the two rows' first numbers, in `values_` and in the model.
  std::vector<std::pair<std::size_t, std::size_t>> links_;
  /// The model's numbers less the prior, and then the factors' rows.
  std::vector<float> values_;
  std::vector<float> gradient_;
  /// Adam's running means of the gradient and of its square.
  std::vector<float> means_;
  std::vector<float> squares_;
  int steps_ = 0;
};

}  // namespace gambeta::training
