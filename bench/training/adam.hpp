#pragma once

#include <span>
#include <vector>

#include "variants/board/bytes.hpp"

namespace gambeta::training {

/// The Adam optimiser, with a pull on every number toward zero.
class Adam {
 public:
  explicit Adam(std::size_t count = 0) : means_(count), squares_(count) {}

  /// Moves each value by about `rate` at most. `pull` times the value is added to its gradient.
  void step(std::span<float> values, std::span<const float> gradient, float rate, float pull);

  /// For a checkpoint.
  void save(ByteWriter& writer) const { writer.put(steps_).put_many(means_).put_many(squares_); }
  void load(ByteReader& reader);

 private:
  /// Running means of the gradient and of its square.
  std::vector<float> means_;
  std::vector<float> squares_;
  int steps_ = 0;
};

/// The share of the first learning rate that is left at this point, from 0 to 1, of a fit.
float annealed(double progress);

}  // namespace gambeta::training
