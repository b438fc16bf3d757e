#pragma once

#include <utility>

#include "variants/board/tally.hpp"
#include "variants/football/position.hpp"

namespace gambeta::football {

/// Judges a position by the terms of terms.hpp, in centipawns for the side to move.
class Evaluator {
 public:
  explicit Evaluator(Weights weights) : weights_(std::move(weights)) {}

  int evaluate(const Position& position) const;
  int trace(const Position& position, EvalTrace& trace) const;
  /// The terms for the goals that have been scored, which a forecast leaves out.
  int settled(const Position& position, EvalTrace* trace = nullptr) const;

 private:
  Weights weights_;
};

}  // namespace gambeta::football
