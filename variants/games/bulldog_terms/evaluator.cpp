#include "variants/games/bulldog_terms/evaluator.hpp"

#include <utility>

#include <vector>

#include "variants/games/bulldog_terms/endgame_terms.hpp"
#include "variants/games/bulldog_terms/joker_terms.hpp"
#include "variants/games/bulldog_terms/king_terms.hpp"
#include "variants/games/bulldog_terms/piece_terms.hpp"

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
    add_mating_terms<D>(survey.position, tally, Us);
  }
}

/// Completes a tally that holds the material and pawn terms.
template <const Description& D, bool Traced>
int finish(const Survey<D>& survey, Tally<Traced>& tally, const Forces& force) {
  const Position& position = survey.position;
  add_side<Color::white>(survey, tally, force);
  add_side<Color::black>(survey, tally, force);
  const Color mover = position.side_to_move();
  tally.add(mover, weight::tempo);
  const int lead = tally.lead().ending();
  const Color strong = lead == 0 ? mover : lead > 0 ? Color::white : Color::black;
  return tally.finish(blend_for<D>(position, strong, force), mover);
}

Key material_key(const Position& position) {
  Key key = 0;
  for (const Color color : both_colors) {
    Key counts = 0;
    for (int kind = 1; kind <= piece_kinds; ++kind)
      counts = counts << 7U | position.count(color, static_cast<Kind>(kind));
    key = (key + counts) * 0x9E3779B97F4A7C15ULL;
    key ^= key >> 32U;
  }
  return key;
}

template <const Description& D>
class Evaluator final : public royal::Terms {
 public:
  explicit Evaluator(Weights weights);

  int evaluate(const Position& position) override;
  int trace(const Position& position, EvalTrace& trace) const override;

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

  const MaterialEntry& material_entry(const Position& position);
  void refresh(PawnEntry& entry, const Position& position) const;

  Weights weights_;
  AttackTracer trace_attacks_;
  /// Allocated by the first `evaluate`, so that a trace alone is cheap.
  std::vector<PawnEntry> pawn_cache_;
  std::vector<MaterialEntry> material_cache_;
};

template <const Description& D>
Evaluator<D>::Evaluator(Weights weights) : weights_(std::move(weights)), trace_attacks_(vector_attack_tracer()) {
  if (trace_attacks_ == nullptr) trace_attacks_ = trace_attacks_portably;
}

template <const Description& D>
const typename Evaluator<D>::MaterialEntry& Evaluator<D>::material_entry(const Position& position) {
  const Key key = material_key(position);
  MaterialEntry& entry = material_cache_[key % material_cache_entries];
  if (entry.key != key) {
    Tally<false> tally(weights_);
    const Forces forces = add_material_terms<D>(position, tally);
    entry = {key, tally.lead(), forces};
  }
  return entry;
}

template <const Description& D>
void Evaluator<D>::refresh(PawnEntry& entry, const Position& position) const {
  // An unused entry has the key of a board without pawns, but no king.
  if (entry.key != position.pawn_key() || entry.king[Color::white] == Square::none) {
    Tally<false> tally(weights_);
    PawnTerms<D, false>(position, entry.facts, tally).add_structure();
    entry.key = position.pawn_key();
    entry.structure = tally.lead();
    entry.king = {};
  }
  for (const Color color : both_colors) {
    if (entry.king[color] == position.king(color)) continue;
    Tally<false> tally(weights_);
    PawnTerms<D, false>(position, entry.facts, tally).add_king_place(color);
    entry.king_place[color] = tally.lead();
    entry.king[color] = position.king(color);
  }
}

template <const Description& D>
[[gnu::flatten]] int Evaluator<D>::evaluate(const Position& position) {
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
int Evaluator<D>::trace(const Position& position, EvalTrace& trace) const {
  Tally<true> tally(weights_, &trace);
  const Forces forces = add_material_terms<D>(position, tally);
  ByColor<PawnFacts> facts;
  PawnTerms<D, true> pawn_terms(position, facts, tally);
  pawn_terms.add_structure();
  for (const Color color : both_colors) pawn_terms.add_king_place(color);
  return finish(Survey<D>(position, facts, trace_attacks_), tally, forces);
}

}  // namespace

std::unique_ptr<royal::Terms> make_terms(const royal::Ruleset& rules, Weights weights) {
  if (rules.files == chess_game.files) return std::make_unique<Evaluator<chess_game>>(std::move(weights));
  if (rules.ranks == bulldog_game.ranks) return std::make_unique<Evaluator<bulldog_game>>(std::move(weights));
  return std::make_unique<Evaluator<bulldog10_game>>(std::move(weights));
}

}  // namespace gambeta::bulldog
