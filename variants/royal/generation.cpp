#include <algorithm>

#include "variants/royal/generator.hpp"
#include "variants/royal/hints.hpp"
#include "variants/royal/legality.hpp"

namespace gambeta::royal {
namespace {

constexpr Wanted forcing{.forcing = true, .quiet = false};
constexpr Wanted quiet{.forcing = false, .quiet = true};
constexpr Wanted every{.forcing = true, .quiet = true};

constexpr Wanted counting(Wanted wanted) { return {wanted.forcing, wanted.quiet, true}; }

/// Shields are left to `drop_immune`, so without transparency the generator needs no auras.
Tier generator_tier(const Position& position) {
  const Ruleset& rules = position.rules();
  const bool opens_lines = position.has_any(position.side_to_move(), rules.givers[Aura::transparency]);
  return rules.tier == Tier::auras && !opens_lines ? Tier::plain : rules.tier;
}

bool meets_immunity(const Position& position) {
  const Ruleset& rules = position.rules();
  return position.has_any(~position.side_to_move(), {rules.givers[Aura::shield].members | rules.sturdy_kinds.members});
}

Move* drop_immune(const Position& position, Move* first, Move* end) {
  if (!meets_immunity(position)) return end;
  return std::remove_if(first, end, [&](Move move) {
    return move.detail() == 0 && !position.board().is_empty(move.to()) && position.is_immune(move.to());
  });
}

template <Tier T, Wanted What>
[[gnu::flatten, gnu::noinline]] Move* list_all_but_king(const Position& position, Move* out) {
  Generator<T, What> generator(position, out);
  generator.all_but_king();
  return What.forcing ? drop_immune(position, out, generator.end()) : generator.end();
}

template <Tier T, Wanted What>
int count_all_but_king(const Position& position) {
  Generator<T, counting(What)> counter(position, nullptr);
  counter.all_but_king();
  return counter.count();
}

template <Tier T, Wanted What>
[[gnu::flatten]] Move* list_king(const Position& position, Move* out) {
  Generator<T, What> generator(position, out);
  generator.king();
  return What.forcing ? drop_immune(position, out, generator.end()) : generator.end();
}

/// Castling and en passant, which always need the full test of legality.
template <Tier T, Wanted What>
Move* list_special(const Position& position, Move* out) {
  Generator<T, What> generator(position, out);
  if (What.quiet) generator.castling();
  if (position.en_passant().pawn != Square::none) generator.en_passant();
  return generator.end();
}

template <Wanted What>
Move* list(const Position& position, Move* out) {
  return in_tier(generator_tier(position), [&](auto tier) {
    return list_special<tier, What>(position,
                                    list_king<tier, What>(position, list_all_but_king<tier, What>(position, out)));
  });
}

Move* keep_legal(const Position& position, Move* first, Move* end) {
  if (!position.rules().allows_check) return Legality<Tier::full>(position).keep_legal(first, end);
  return std::remove_if(first, end, [&](Move move) { return !position.is_legal(move); });
}

/// The legal ones of the king's moves, castling and en passant.
template <Tier T, Tier GeneratorTier>
Move* list_doubtful(const Position& position, Move* out) {
  const Legality<T> legality(position);
  Move* const steps_end = list_king<GeneratorTier, every>(position, out);
  const bool has_short_cut = legality.may_keep_safe_steps();
  Move* const unsettled = has_short_cut ? legality.keep_safe_steps(out, steps_end) : out;
  return keep_legal(position, unsettled,
                    list_special<GeneratorTier, every>(position, has_short_cut ? unsettled : steps_end));
}

/// Nothing may bear on the king, and no rule may limit the moves.
template <Tier T, Tier GeneratorTier>
[[gnu::flatten]] int count_unthreatened(const Position& position) {
  MoveBuffer<Position::max_moves> moves;
  const auto doubtful = static_cast<int>(list_doubtful<T, GeneratorTier>(position, moves.data()) - moves.data());
  if (T == Tier::plain || !meets_immunity(position))
    return doubtful + count_all_but_king<GeneratorTier, every>(position);
  const auto captures =
      static_cast<int>(list_all_but_king<GeneratorTier, forcing>(position, moves.data()) - moves.data());
  return doubtful + captures + count_all_but_king<GeneratorTier, quiet>(position);
}

}  // namespace

Move* Position::generate(Stage stage, Move* out) const {
  if (stage == Stage::forcing) return list<forcing>(*this, out);
  if (state_.must_capture) return out;
  Move* const end = list<quiet>(*this, out);
  return stage == Stage::quiet ? end : std::remove_if(out, end, [this](Move move) { return !may_threaten(move); });
}

Move* Position::generate_legal(Move* out) const {
  if (state_.ending != Ending::none) return out;
  return keep_legal(*this, out, generate(Stage::quiet, generate(Stage::forcing, out)));
}

int Position::count_legal() const {
  const bool may_open_lines = tier_ == Tier::full && !rules_->returners.empty();
  if (state_.threats.any() || state_.must_capture || !rules_->allows_check || may_open_lines ||
      state_.ending != Ending::none) {
    MoveBuffer<max_moves> moves;
    return static_cast<int>(generate_legal(moves.data()) - moves.data());
  }
  return in_tier(tier_, [&](auto tier) {
    if constexpr (tier == Tier::auras) {
      if (generator_tier(*this) == Tier::plain) return count_unthreatened<tier, Tier::plain>(*this);
    }
    return count_unthreatened<tier, tier>(*this);
  });
}

bool Position::has_legal_capture() const {
  MoveBuffer<max_moves> moves;
  return std::any_of(moves.data(), generate(Stage::forcing, moves.data()),
                     [this](Move move) { return captures(move) && is_legal(move); });
}

Move* Position::generate_en_passant(Move* out) const {
  Generator<Tier::full, every> generator(*this, out);
  generator.en_passant();
  return generator.end();
}

Move* Position::generate_from(Square from, Move* out) const {
  Generator<Tier::full, every> generator(*this, out);
  generator.walk(from);
  Move* const special = generator.end();
  return std::remove_if(special, list_special<Tier::full, every>(*this, special),
                        [from](Move move) { return move.from() != from; });
}

bool Position::is_pseudo_legal(Move move) const {
  const Color us = state_.side;
  const Square from = move.from();
  const Square to = move.to();
  if (!belongs_to(board_[from], us)) return false;
  if (move.detail() != 0 || rules_->sides[us].land_specially[from].contains(kind_of(board_[from]))) [[unlikely]] {
    MoveBuffer<max_moves> moves;
    Move* const end = generate_from(from, moves.data());
    return std::find(moves.data(), end, move) != end;
  }
  return in_tier(tier_, [&](auto tier) {
    const Sight<tier> seen = sight<tier>();
    if (board_.is_empty(to))
      return !seen.is_held(Aura::freeze, from) && seen.reaches(movement_from(from), from, to, reach::moves);
    return belongs_to(board_[to], ~us) && seen.attacks(from, to, power(us)) && (tier == Tier::plain || !is_immune(to));
  });
}

}  // namespace gambeta::royal
