#pragma once

#include <algorithm>

#include "search/judging.hpp"
#include "search/node.hpp"

namespace gambeta::search {

/// Plays out forcing moves until the position is calm enough to evaluate.
template <Game G>
template <bool Principal>
int Worker<G>::quiesce(Frame* frame, int plies_in, int alpha, int beta) {
  if (const int score = settle(frame, alpha, beta); score != no_score) return score;
  const Key key = position_.table_key();
  const Entry entry = table_->find(key, frame->ply);
  if (!Principal && entry.settles(beta)) return entry.score;

  // A board full of pieces that can all capture each other would never calm down.
  constexpr std::uint64_t most_nodes = 4000;
  if (plies_in == 0) quiescence_start_ = nodes();
  const bool at_limit = plies_in >= G::style.quiescence_plies || nodes() - quiescence_start_ > most_nodes;
  const bool threatened = position_.under_threat() && !at_limit;
  Entry result{.evaluation = entry.evaluation, .bound = Bound::upper, .was_principal = entry.was_principal};
  int best = -infinite_score;
  frame->evaluation = no_score;
  if (!threatened) {
    const bool is_new = judge(frame, result, alpha, beta);
    best = frame->evaluation;
    if (entry.settles(best) && !is_decided(entry.score)) best = entry.score;
    if (best >= beta || at_limit) {
      if (is_new) table_->store(key, frame->ply, {.evaluation = result.evaluation});
      return best;
    }
    alpha = std::max(alpha, best);
  }

  using Rest = typename MovePicker::Rest;
  const Rest rest = threatened ? Rest::everything : plies_in == 0 ? Rest::threats : Rest::nothing;
  MovePicker picker(position_, move_stack_, {*this, frame}, hint_from(entry), {}, rest);
  const Color mover = position_.side_to_move();
  // What a capture must win to matter.
  const int needed = threatened || !uses_(Technique::futility) ? 0 : alpha - best - 2 * G::style.futility_base;
  while (const Move move = picker.next()) {
    if (!position_.is_legal(move)) continue;
    if (needed > 0 && position_.is_forcing(move) && position_.gain(move) < needed && !position_.may_threaten(move)) {
      best = std::max(best, std::min(alpha, alpha - needed + position_.gain(move)));
      continue;
    }
    typename G::Undo undo;
    make(frame, move, undo);
    const int score = G::turns_alternate || position_.side_to_move() != mover
                          ? -quiesce<Principal>(frame + 1, plies_in + 1, -beta, -alpha)
                          : quiesce<Principal>(frame + 1, plies_in + 1, alpha, beta);
    unmake(move, undo);
    if (stopped_) return 0;

    best = std::max(best, score);
    if (score > alpha) {
      alpha = score;
      result.move = move;
      if (Principal) extend_line(frame, move);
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
  table_->store(key, frame->ply, result);
  return best;
}

}  // namespace gambeta::search
