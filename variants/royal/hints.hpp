#pragma once

#include <algorithm>

#include "variants/royal/position.hpp"
#include "variants/royal/zobrist.hpp"

// What the search asks about nearly every move, and so wants inline.
namespace gambeta::royal {

inline int Position::move_slot(Move move) const {
  return rules_->first_slot[board_[move.from()]] + rules_->square_index[move.to()];
}

inline int Position::history_slots() const { return 2 * square_count() * square_count(); }

inline int Position::history_slot(Move move) const {
  return (2 * rules_->square_index[move.from()] + static_cast<int>(state_.side)) * square_count() +
         rules_->square_index[move.to()];
}

inline int Position::gain(Move move) const {
  constexpr int for_the_last = 3000;
  const ByKind<int>& value = rules_->exchange_value;
  if (move.detail() == 0 && tier_ != Tier::full) [[likely]]
    return value[kind_of(board_[move.to()])];
  const Kind victim = is_castling(move) ? Kind::none : kind_of(board_[victim_of(move)]);
  int total = value[victim];
  if (promotion_of(move) != Kind::none) total += value[promotion_of(move)] - value[kind_of(board_[move.from()])];
  if (victim == Kind::none || rules_->extinction.value != -1) return total;
  const auto is_wiped_out = [&](Kind kind) {
    const int left = kind == Kind::none ? army(~state_.side).size() : kind == victim ? count(~state_.side, kind) : 0;
    return left == rules_->extinction.count + 1;
  };
  return std::ranges::any_of(rules_->extinction_kinds, is_wiped_out) ? total + for_the_last : total;
}

/// Sees direct checks, a line opener that comes near the enemy king, and an arrival at the flag.
[[gnu::always_inline]] inline bool Position::may_threaten(Move move) const {
  const Color us = state_.side;
  const Square target = king(~us);
  const Piece piece = board_[move.from()];
  if (tier_ != Tier::plain) {
    if (rules_->givers[Aura::transparency].contains(kind_of(piece)) && distance(move.to(), target) <= 2) return true;
    const SideRules& side = rules_->sides[us];
    if (tier_ == Tier::full && side.flag_region[move.to()] && side.flag_kinds.contains(kind_of(piece))) return true;
  }
  if (!rules_->may_attack(piece, move.to(), target) || target == Square::none) [[likely]]
    return false;
  const unsigned ways = rules_->movement(piece, power(us)).reach[target - move.to()];
  const Bearing line = bearing(target, move.to());
  const bool is_direct = (ways & (reach::leap_captures | reach::path_captures)) != 0 ||
                         ((ways & reach::ray_captures) != 0 && line.steps <= board_.gaps(target)[line.direction]);
  return is_direct && auras_[Aura::shield][~us][target] == 0;
}

/// Safe checks and escapes from a cheaper piece come early, and steps into the attack of one late.
inline int Position::quiet_hint(Move move, const CellBytes& threats) const {
  constexpr int for_check = 9000;
  const Kind kind = kind_of(board_[move.from()]);
  const auto is_chased = [&](Square square) {
    return static_cast<int>((threats[square] & rules_->classes.lesser[kind]) != 0);
  };
  return (is_chased(move.from()) - is_chased(move.to())) * rules_->stake[kind] +
         (may_threaten(move) && threats[move.to()] == 0 ? for_check : 0);
}

inline int Position::staleness() const { return std::min(state_.clock, draw_clock_) * 256 / draw_clock_; }

/// Having to move can hurt with only pawns, with an enemy imitator that every real move would arm against the king,
/// and in any game that is not about mating or capturing.
inline bool Position::may_pass() const {
  return army(state_.side).officers.size() > 1 && state_.threats.imitator_powers.empty() &&
         !rules_->is_full_of_zugzwang;
}

inline Key Position::table_key() const { return key() ^ clock_key(rules_->draw_plies == 0 ? 0 : state_.clock); }

/// Right unless the move is special, or touches castling rights, en passant or the last imitator.
inline Key Position::likely_key_after(Move move) const {
  const Color them = ~state_.side;
  const Piece mover = board_[move.from()];
  Key key = state_.key ^ black_to_move_key ^ piece_key(mover, move.from()) ^ piece_key(mover, move.to());
  if (!board_.is_empty(move.to())) key ^= piece_key(board_[move.to()], move.to());
  if (has_any(them, rules_->imitators)) key ^= power_key(them, power(them)) ^ power_key(them, power_handed_over(move));
  return key;
}

inline FeatureKeys Position::feature_keys() const {
  return {state_.pawn_key, state_.officer_keys[Color::white], state_.officer_keys[Color::black]};
}

}  // namespace gambeta::royal
