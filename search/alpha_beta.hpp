#pragma once

#include <algorithm>

#include "search/pruning.hpp"

// Principal variation search.
namespace gambeta::search {

template <Game G>
template <bool Principal>
inline int Worker<G>::search_reply(Frame* frame, Color mover, int depth, int alpha, int beta, Expect expect) {
  const bool other_side = G::turns_alternate || position_.side_to_move() != mover;
  const int low = other_side ? -beta : alpha;
  const int high = other_side ? -alpha : beta;
  const int score =
      depth <= 0 ? quiesce<Principal>(frame + 1, 0, low, high) : search<Principal>(frame + 1, depth, low, high, expect);
  return other_side ? -score : score;
}

template <Game G>
template <bool Principal>
int Worker<G>::search(Frame* frame, int depth, int alpha, int beta, Expect expect) {
  if (const int score = settle(frame, alpha, beta); score != no_score) return score;
  Node node{.frame = frame, .depth = depth, .alpha = alpha, .beta = beta, .expect = expect};
  const Key key = position_.table_key();
  node.entry = table_->find(key, frame->ply);
  if (!Principal && node.entry.depth >= depth && node.entry.settles(beta)) return node.entry.score;
  node.entry.move = hint_from(node.entry);
  node.entry.was_principal |= Principal;
  frame[1].killers = {};

  node.threatened = position_.under_threat();
  frame->evaluation = no_score;
  if (!node.threatened) {
    const int low = Principal ? -infinite_score : alpha;
    const int high = Principal ? infinite_score : beta + reverse_futility_margin(depth, true);
    if (judge(frame, node.entry, low, high)) {
      table_->store(key, frame->ply, {.evaluation = node.entry.evaluation, .was_principal = node.entry.was_principal});
    }
    const int earlier = frame[-2].evaluation != no_score ? frame[-2].evaluation : frame[-4].evaluation;
    node.improving = earlier == no_score || frame->evaluation > earlier;
    if (!Principal && !is_decided(beta)) {
      if (const int score = try_to_prune(node); score != no_score || stopped_) return stopped_ ? 0 : score;
    }
  }
  // Without a move to try first, a full-depth search would be slow; a shallower one finds that move for next time.
  if (depth >= 4 && !node.entry.move && (Principal || expect == Expect::cut)) --node.depth;

  search_moves<Principal>(node);
  if (stopped_) return 0;
  if (node.best_score == -infinite_score) return score_of(position_.status_without_moves(), frame->ply);

  const Bound bound = node.best_score >= beta ? Bound::lower : node.best_move ? Bound::exact : Bound::upper;
  table_->store(key, frame->ply,
                {node.best_move, node.best_score, node.entry.evaluation, node.depth, bound, node.entry.was_principal});
  return node.best_score;
}

template <Game G>
template <bool Principal>
inline void Worker<G>::search_moves(Node& node) {
  Frame* const frame = node.frame;
  using Rest = typename MovePicker::Rest;
  const Rest rest = !Principal && gives_up_harmless_moves(node) ? Rest::all_but_harmless : Rest::everything;
  MovePicker picker(position_, move_stack_, {*this, frame}, node.entry.move, frame->killers, rest);
  Failures failures;
  while (const Move move = picker.next()) {
    if (!position_.is_legal(move)) continue;
    ++node.move_count;
    const Candidate candidate = describe(frame, move);
    if (is_futile(node, picker, candidate)) continue;

    const int score = search_move<Principal>(node, candidate);
    if (stopped_) return;

    node.best_score = std::max(node.best_score, score);
    if (score > node.alpha) {
      node.best_move = move;
      if (Principal) extend_line(frame, move);
      if (score >= node.beta) break;
      node.alpha = score;
    } else if (failures.count < std::ssize(failures.moves)) {
      failures.moves[failures.count++] = move;
    }
  }
  if (node.best_move) learn_from_best(node, failures);
}

template <Game G>
template <bool Principal>
inline int Worker<G>::search_move(Node& node, const Candidate& candidate) {
  Frame* const frame = node.frame;
  const Color mover = position_.side_to_move();
  const int alpha = node.alpha;
  const int depth = node.depth - 1;
  const bool first = node.move_count == 1;
  const bool reduces = !first && node.depth >= 2 && uses_(Technique::reductions);
  int reduction = reduces ? reduction_for<Principal>(node, candidate) : 0;

  typename G::Undo undo;
  make(frame, candidate.move, undo);
  if (position_.under_threat()) --reduction;
  reduction = std::max(0, std::min(reduction, depth - 1));
  int score = alpha + 1;
  if (reduction > 0) score = search_reply<false>(frame, mover, depth - reduction, alpha, alpha + 1, Expect::cut);
  if (score > alpha && !(Principal && first)) {
    const Expect expect = node.expect == Expect::cut ? Expect::all : Expect::cut;
    score = search_reply<false>(frame, mover, depth, alpha, alpha + 1, expect);
  }
  if (Principal && score > alpha) score = search_reply<true>(frame, mover, depth, alpha, node.beta, Expect::all);
  unmake(candidate.move, undo);
  return score;
}

}  // namespace gambeta::search
