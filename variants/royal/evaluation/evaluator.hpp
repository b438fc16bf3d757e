#pragma once

#include <utility>
#include <vector>

#include "variants/royal/position.hpp"

namespace gambeta::royal {

/// One thread's named terms, those of terms.hpp, which serve any chess-like game.
class Evaluator {
 public:
  explicit Evaluator(Weights weights) : weights_(std::move(weights)) {}

  int evaluate(const Position& position) { return evaluate(position, nullptr).first; }
  /// With any `reading`, also what `Position::read_inputs` gives, from the same survey.
  std::pair<int, bool> evaluate(const Position& position, network::Reading* reading);
  int trace(const Position& position, EvalTrace& trace) const;

 private:
  /// An unused one is right for a board without pawns.
  struct PawnEntry {
    Key key = 0;
    Tapered lead;
  };

  Weights weights_;
  /// Allocated by the first `evaluate`, so that a trace alone is cheap.
  std::vector<PawnEntry> pawn_cache_;
};

}  // namespace gambeta::royal
