#pragma once

#include <utility>
#include <vector>

#include "variants/defined/pawn_terms.hpp"

namespace gambeta::defined {

/// Judges a position of any defined game by the terms of terms.hpp.
class Evaluator {
 public:
  explicit Evaluator(Weights weights) : weights_(std::move(weights)) {}

  int evaluate(const Position& position);
  int trace(const Position& position, EvalTrace& trace) const;

 private:
  struct PawnEntry {
    Key key = 1;  ///< A board without pawns has the key 0.
    Tapered lead;
    ByColor<PawnFacts> facts;
  };

  Weights weights_;
  /// Allocated by the first `evaluate`, so that a trace alone is cheap.
  std::vector<PawnEntry> pawn_cache_;
};

}  // namespace gambeta::defined
