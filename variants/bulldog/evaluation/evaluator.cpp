#include "variants/bulldog/evaluation/evaluator.hpp"

#include <utility>

#include "variants/bulldog/evaluation/endgame_terms.hpp"
#include "variants/bulldog/evaluation/joker_terms.hpp"
#include "variants/bulldog/evaluation/king_terms.hpp"
#include "variants/bulldog/evaluation/piece_terms.hpp"

namespace gambeta::bulldog {
namespace {

constexpr std::size_t pawn_cache_entries = 1U << 14U;
constexpr std::size_t material_cache_entries = 1U << 10U;

template <Color Us, const Description& D, bool Traced>
void add_side(const Survey<D>& survey, Tally<Traced>& tally, const Forces& force) {
  add_piece_terms<Us>(survey, tally);
  add_king_room<Us>(survey, tally);
  add_king_attack<Us>(survey, tally);
  if constexpr (D.fairy_pieces) add_joker_terms<Us>(survey, tally);
  if (force[~Us] == 0 && force[Us] > 0 && survey.position.count(~Us, Kind::pawn) == 0) {
    add_mating_terms(survey.position, tally, Us);
  }
}

/// Completes a tally that holds the material and pawn terms.
template <const Description& D, bool Traced>
int finish(const Survey<D>& survey, Tally<Traced>& tally, const Forces& force) {
  const Position<D>& position = survey.position;
  add_side<Color::white>(survey, tally, force);
  add_side<Color::black>(survey, tally, force);
  const Color mover = position.side_to_move();
  tally.add(mover, weight::tempo);
  const int lead = tally.lead().ending();
  const Color strong = lead == 0 ? mover : lead > 0 ? Color::white : Color::black;
  return tally.finish(blend_for(position, strong, force), mover);
}

}  // namespace

template <const Description& D>
Evaluator<D>::Evaluator(Weights weights) : weights_(std::move(weights)), trace_attacks_(vector_attack_tracer()) {
  if (trace_attacks_ == nullptr) trace_attacks_ = trace_attacks_portably;
}

template <const Description& D>
const typename Evaluator<D>::MaterialEntry& Evaluator<D>::material_entry(const Position<D>& position) {
  MaterialEntry& entry = material_cache_[position.material_key() % material_cache_entries];
  if (entry.key != position.material_key()) {
    Tally<false> tally(weights_);
    const Forces forces = add_material_terms(position, tally);
    entry = {position.material_key(), tally.lead(), forces};
  }
  return entry;
}

template <const Description& D>
void Evaluator<D>::refresh(PawnEntry& entry, const Position<D>& position) const {
  // An unused entry has the key of a board without pawns, but no king.
  if (entry.key != position.pawn_key() || entry.king[Color::white] == Square::none) {
    Tally<false> tally(weights_);
    PawnTerms(position, entry.facts, tally).add_structure();
    entry.key = position.pawn_key();
    entry.structure = tally.lead();
    entry.king = {};
  }
  for (const Color color : both_colors) {
    if (entry.king[color] == position.king(color)) continue;
    Tally<false> tally(weights_);
    PawnTerms(position, entry.facts, tally).add_king_place(color);
    entry.king_place[color] = tally.lead();
    entry.king[color] = position.king(color);
  }
}

template <const Description& D>
[[gnu::flatten]] int Evaluator<D>::evaluate(const Position<D>& position) {
  if (pawn_cache_.empty()) {
    pawn_cache_.resize(pawn_cache_entries);
    material_cache_.resize(material_cache_entries);
  }
  // The pawn entry loads from memory while the attacks are traced.
  PawnEntry& pawns = pawn_cache_[position.pawn_key() % pawn_cache_entries];
  __builtin_prefetch(&pawns.key);
  __builtin_prefetch(&pawns.facts[Color::black].bare_files);
  const Survey<D> survey(position, pawns.facts, trace_attacks_);
  refresh(pawns, position);
  const MaterialEntry& material = material_entry(position);
  Tally<false> tally(weights_);
  tally.add_cached(material.lead + pawns.structure + pawns.king_place[Color::white] + pawns.king_place[Color::black]);
  return finish(survey, tally, material.forces);
}

template <const Description& D>
int Evaluator<D>::trace(const Position<D>& position, EvalTrace& trace) const {
  Tally<true> tally(weights_, &trace);
  const Forces forces = add_material_terms(position, tally);
  ByColor<PawnFacts> facts;
  PawnTerms pawn_terms(position, facts, tally);
  pawn_terms.add_structure();
  for (const Color color : both_colors) pawn_terms.add_king_place(color);
  return finish(Survey<D>(position, facts, trace_attacks_), tally, forces);
}

#define INSTANTIATE(D) template class Evaluator<D>;
GAMBETA_EACH_BULLDOG_GAME(INSTANTIATE)

}  // namespace gambeta::bulldog
