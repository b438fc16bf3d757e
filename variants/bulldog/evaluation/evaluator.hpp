#pragma once

#include <vector>

#include "variants/bulldog/evaluation/attack_map.hpp"
#include "variants/bulldog/evaluation/pawn_terms.hpp"

namespace gambeta::bulldog {

template <const Description& D>
class Evaluator {
 public:
  explicit Evaluator(Weights weights);

  int evaluate(const Position<D>& position);
  int trace(const Position<D>& position, EvalTrace& trace) const;

 private:
  struct PawnEntry {
    Key key = 0;
    Tapered structure;
    ByColor<Tapered> shelter;
    ByColor<Square> sheltered_king;
    ByColor<PawnFacts> facts;
  };

  const PawnEntry& pawn_entry(const Position<D>& position);

  Weights weights_;
  AttackTracer trace_attacks_;
  /// Allocated by the first `evaluate`, so that a trace alone is cheap.
  std::vector<PawnEntry> pawn_cache_;
};

}  // namespace gambeta::bulldog
