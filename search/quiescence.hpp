#pragma once

#include <algorithm>

#include "search/worker.hpp"

namespace gambeta::search {

/// Quiescence search: plays out forcing moves until the position is calm enough to evaluate.
template <Game G>
template <bool PvNode>
int Worker<G>::quiescence(Frame* frame, int plies_in, int alpha, int beta) {
  if (const int score = terminal_score(frame, alpha, beta); score != no_score) return score;
  const Key key = table_key();
  const TTEntry tt = tt_->probe(key, frame->ply);
  if (!PvNode && tt.settles(beta)) return tt.score;

  // A board full of pieces that can all capture each other would never calm down.
  constexpr std::uint64_t most_nodes = 4000;
  if (plies_in == 0) quiescence_start_ = nodes();
  const bool at_limit = plies_in >= style_.quiescence_plies || nodes() - quiescence_start_ > most_nodes;
  const bool threatened = position_.under_threat() && !at_limit;
  TTEntry result{.static_eval = tt.static_eval, .bound = Bound::upper, .tt_pv = tt.tt_pv};
  int best = -infinite_score;
  frame->static_eval = no_score;
  // Stand pat.
  if (!threatened) {
    const bool is_new = find_static_eval(frame, result, alpha, beta);
    best = frame->static_eval;
    if (tt.settles(best) && !is_decided(tt.score)) best = tt.score;
    if (best >= beta || at_limit) {
      if (is_new) tt_->store(key, frame->ply, {.static_eval = result.static_eval});
      return best;
    }
    alpha = std::max(alpha, best);
  }

  const auto rest = threatened ? Picker::Rest::everything : Picker::Rest::nothing;
  Picker picker(position_, move_stack_, {*this, frame}, checked_tt_move(tt), {}, rest);
  const Color mover = position_.side_to_move();
  // Delta pruning: what a capture must win to matter.
  const int needed = threatened || !uses_(Technique::futility) ? 0 : alpha - best - style_.delta_margin;
  int move_count = 0;
  while (const Move move = picker.next()) {
    if (!position_.is_legal(move)) continue;
    const bool is_late = ++move_count > style_.quiescence_moves && !threatened && uses_(Technique::late_move_pruning);
    if (is_late && move.to() != frame[-1].move.to() && !position_.may_threaten(move)) continue;
    if (needed > 0 && !position_.may_threaten(move)) {
      const int gain = position_.gain(move);
      if (gain < needed || !position_.see_ge(move, needed)) {
        best = std::max(best, alpha - needed + (gain < needed ? gain : 0));
        continue;
      }
    }
    typename G::Undo undo;
    make(frame, move, undo);
    const int score = G::turns_alternate || position_.side_to_move() != mover
                          ? -quiescence<PvNode>(frame + 1, plies_in + 1, -beta, -alpha)
                          : quiescence<PvNode>(frame + 1, plies_in + 1, alpha, beta);
    unmake(move, undo);
    if (stopped_) return 0;

    best = std::max(best, score);
    if (score > alpha) {
      alpha = score;
      result.move = move;
      if (PvNode) update_pv(frame, move);
      if (score >= beta) {
        result.bound = Bound::lower;
        break;
      }
    }
    // One answer to a threat is enough to show that it can be met.
    if (threatened && !is_loss(best)) picker.skip_quiet_moves();
  }
  if (best == -infinite_score) return score_of(position_.status_without_moves(), frame->ply);

  result.score = best;
  tt_->store(key, frame->ply, result);
  return best;
}

}  // namespace gambeta::search
