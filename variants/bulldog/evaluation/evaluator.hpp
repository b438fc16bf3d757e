#pragma once

#include <vector>

#include "variants/bulldog/evaluation/attack_map.hpp"
#include "variants/bulldog/evaluation/material_terms.hpp"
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
    ByColor<Tapered> king_place;
    ByColor<Square> king;
    ByColor<PawnFacts> facts;
  };

  struct MaterialEntry {
    Key key = 0;
    Tapered lead;
    Forces forces;
  };

  const MaterialEntry& material_entry(const Position<D>& position);
  void refresh(PawnEntry& entry, const Position<D>& position) const;

  Weights weights_;
  AttackTracer trace_attacks_;
  /// Allocated by the first `evaluate`, so that a trace alone is cheap.
  std::vector<PawnEntry> pawn_cache_;
  std::vector<MaterialEntry> material_cache_;
};

}  // namespace gambeta::bulldog
