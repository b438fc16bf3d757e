#pragma once

#include <algorithm>
#include <utility>

#include "search/worker.hpp"

// What a search learns from its own nodes: which moves to try first, and how its evaluation errs.
namespace gambeta::search {

template <Game G>
inline void Worker<G>::map_threats(Frame* frame) const {
  if constexpr (MapsThreats<G>) {
    if (!std::exchange(frame->has_threats, true)) position_.map_threats(frame->threats);
  }
}

/// Threat history: a move that flees, or that walks into an attack, is not the move that it is otherwise.
template <Game G>
inline int Worker<G>::history_slot(const Frame* frame, Move move) const {
  const int slot = position_.history_slot(move);
  if (!MapsThreats<G> || !frame->has_threats) return slot;
  return slot +
         history_slots_ * ((frame->threats[move.from()] != 0 ? 2 : 0) + (frame->threats[move.to()] != 0 ? 1 : 0));
}

template <Game G>
inline int Worker<G>::quiet_history(const Frame* frame, Move move) const {
  const int slot = position_.move_slot(move);
  return history_.quiet(history_slot(frame, move)).value() + frame[-1].continuation[slot].value() +
         frame[-2].continuation[slot].value() + frame[-4].continuation[slot].value() / 2;
}

template <Game G>
inline int Worker<G>::capture_history(Move move) const {
  return history_.forcing(position_.move_slot(move), position_.gain(move)).value();
}

template <Game G>
inline Corrections::Features Worker<G>::features(const Frame* frame) const {
  const FeatureKeys keys = position_.feature_keys();
  return {keys[0], keys[1], keys[2], static_cast<Key>(frame[-1].slot + 1237 * frame[-2].slot)};
}

template <Game G>
inline int Worker<G>::corrected(Frame* frame, int evaluation) const {
  // A lead that makes no progress fades, to a half by the time that the game is drawn.
  if constexpr (HasMoveRule<G>) evaluation -= evaluation * position_.staleness() / 512;
  frame->correction = history_.corrections.total(position_.side_to_move(), features(frame)) / style_.correction_divisor;
  return std::clamp(evaluation + frame->correction, -max_evaluation, max_evaluation);
}

template <Game G>
inline int Worker<G>::history_bonus(int depth) const {
  return std::min(style_.history_bonus_slope * depth, style_.history_bonus_limit);
}

/// For a move from this frame's position.
template <Game G>
inline void Worker<G>::update_quiet_history(const Frame* frame, int history_slot, int slot, int bonus) {
  history_.quiet(history_slot).update(bonus);
  update_continuations(frame, slot, bonus);
}

template <Game G>
inline void Worker<G>::update_continuations(const Frame* frame, int slot, int bonus) {
  if (!uses_(Technique::continuation_history)) return;
  for (const int back : {1, 2, 4}) frame[-back].continuation[slot].update(bonus);
}

/// The killer move, and a history bonus for the best move and a malus for those that failed before it.
template <Game G>
void Worker<G>::update_histories(const Node& node, std::span<const Move> failures) {
  Frame* const frame = node.frame;
  const bool is_quiet = !position_.is_forcing(node.best_move);
  if (is_quiet) frame->killer = node.best_move;

  const auto update = [&](Move move, int bonus) {
    const int slot = position_.move_slot(move);
    if (!position_.is_forcing(move)) {
      if (is_quiet) update_quiet_history(frame, history_slot(frame, move), slot, bonus);
    } else if (uses_(Technique::capture_history)) {
      history_.forcing(slot, position_.gain(move)).update(bonus);
    }
  };
  const int bonus = history_bonus(node.depth);
  update(node.best_move, bonus);
  for (const Move move : failures) update(move, -bonus * style_.history_malus / 100);
}

/// No move here reached alpha, so the quiet move that led here was a good one: the more so, the less either side's
/// evaluation foresaw it.
template <Game G>
inline void Worker<G>::credit_last_move(const Node& node, bool is_surprise) {
  const Frame* const parent = node.frame - 1;
  const bool surprises_us = !node.threatened && node.best_score < node.frame->static_eval - 80;
  const bool surprises_them = parent->static_eval != no_score && -node.best_score > parent->static_eval + 60;
  const int halves =
      (node.depth > 4 ? 1 : 0) + (is_surprise ? 1 : 0) + (surprises_us ? 1 : 0) + (surprises_them ? 1 : 0);
  if (halves == 0 || !parent->move || parent->gain != 0) return;
  update_quiet_history(parent, parent->history_slot, parent->slot, history_bonus(node.depth) * halves / 2);
}

/// Only a calm node teaches, and only if its bound shows which way the evaluation erred.
template <Game G>
inline void Worker<G>::update_corrections(const Node& node, Bound bound) {
  const Frame* const frame = node.frame;
  if (node.threatened || frame->lazy_margin != 0 || is_decided(node.best_score) ||
      !uses_(Technique::correction_history) || (node.best_move && position_.is_forcing(node.best_move))) {
    return;
  }
  const int error = node.best_score - frame->static_eval;
  if (bound == (error > 0 ? Bound::upper : Bound::lower)) return;
  history_.corrections.update(position_.side_to_move(), features(frame), error, node.depth);
}

}  // namespace gambeta::search
