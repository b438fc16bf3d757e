#pragma once

#include <algorithm>
#include <cmath>

#include "search/quiescence.hpp"

// Principal variation search.
namespace gambeta::search {

/// Ten times the natural logarithm.
inline int scaled_log(int number) {
  static const auto table = [] {
    std::array<std::uint8_t, 256> logs{};
    for (int index = 1; index < 256; ++index)
      logs[index] = static_cast<std::uint8_t>(std::lround(10 * std::log(index)));
    return logs;
  }();
  return table[std::min(number, 255)];
}

template <Game G>
template <bool Principal>
inline int Worker<G>::search_reply(Frame* frame, Color mover, int depth, int alpha, int beta, Expect expect) {
  const bool other_side = G::turns_alternate || position_.side_to_move() != mover;
  const int low = other_side ? -beta : alpha;
  const int high = other_side ? -alpha : beta;
  const int score = depth <= 0 ? quiesce<Principal>(frame + 1, 0, low, high)
                               : search<Principal>(frame + 1, std::min(depth, max_depth), low, high, expect);
  return other_side ? -score : score;
}

template <Game G>
template <bool Principal>
int Worker<G>::search(Frame* frame, int depth, int alpha, int beta, Expect expect) {
  if (const int score = settle(frame, alpha, beta); score != no_score) return score;
  Node node{.frame = frame, .depth = depth, .alpha = alpha, .beta = beta, .expect = expect};
  node.key = position_.table_key();
  node.entry = table_->find(node.key, frame->ply);
  if (!Principal && node.entry.depth >= depth && node.entry.settles(beta)) return node.entry.score;
  node.entry.move = hint_from(node.entry);
  node.entry.was_principal |= Principal;
  frame[1].killers = {};

  node.threatened = position_.under_threat();
  frame->evaluation = no_score;
  if (!node.threatened) {
    node.raw_evaluation = node.entry.evaluation != no_score ? node.entry.evaluation : evaluator_.evaluate(position_);
    frame->evaluation = node.raw_evaluation;
    const int earlier = frame[-2].evaluation != no_score ? frame[-2].evaluation : frame[-4].evaluation;
    node.improving = earlier == no_score || frame->evaluation > earlier;
    if (!Principal && !is_decided(beta)) {
      if (const int score = try_to_prune(node); score != no_score) return score;
    }
  }

  search_moves<Principal>(node);
  if (stopped_) return 0;
  if (node.move_count == 0) return score_of(position_.status_without_moves(), frame->ply);

  const Bound bound = node.best_score >= beta ? Bound::lower : node.best_move ? Bound::exact : Bound::upper;
  table_->store(node.key, frame->ply,
                {node.best_move, node.best_score, node.raw_evaluation, node.depth, bound, node.entry.was_principal});
  return node.best_score;
}

template <Game G>
inline int Worker<G>::try_to_prune(Node& node) {
  return uses_(Technique::null_move) ? try_null_move(node) : no_score;
}

template <Game G>
int Worker<G>::try_null_move(Node& node) {
  constexpr int verified_from_depth = 10;
  // A side this far behind has few harmless moves left, and a pass would hide the mate that it faces.
  constexpr int hopeless = -600;
  Frame* const frame = node.frame;
  if (node.depth < 3 || node.beta < hopeless || frame->evaluation < node.beta || !frame[-1].move ||
      frame->ply < first_passing_ply_ || (node.entry.bound == Bound::upper && node.entry.score < node.beta) ||
      !position_.may_pass()) {
    return no_score;
  }
  const int depth =
      node.depth - G::style.null_move_reduction - node.depth / 3 - std::min((frame->evaluation - node.beta) / 180, 3);
  const Color mover = position_.side_to_move();
  typename G::Undo undo;
  frame->move = {};
  repetitions_.push(position_.key());
  position_.make_pass(undo);
  table_->prefetch(position_.table_key());
  int score = search_reply<false>(frame, mover, depth, node.beta - 1, node.beta, Expect::all);
  position_.unmake_pass(undo);
  repetitions_.pop();
  if (score < node.beta) return no_score;
  // A win found by passing is not a real one.
  if (is_win(score)) score = node.beta;
  if (node.depth < verified_from_depth || first_passing_ply_ > 0) return score;

  // In zugzwang a pass would be the best move, so deep cuts are checked with real moves.
  const int checked_depth = std::max(depth, 1);
  first_passing_ply_ = frame->ply + 1 + checked_depth;
  const int verified = search<false>(frame, checked_depth, node.beta - 1, node.beta, Expect::cut);
  first_passing_ply_ = 0;
  return verified >= node.beta ? score : no_score;
}

template <Game G>
template <bool Principal>
inline void Worker<G>::search_moves(Node& node) {
  Frame* const frame = node.frame;
  MovePicker picker(position_, move_stack_, {*this, frame}, node.entry.move, frame->killers,
                    MovePicker::Rest::everything);
  Failures failures;
  while (const Move move = picker.next()) {
    if (!position_.is_legal(move)) continue;
    ++node.move_count;
    const bool quiet = !position_.is_forcing(move);
    const int extension = G::style.extend_threats && node.threatened && frame->ply < 2 * root_depth_ ? 1 : 0;
    const int score = search_move<Principal>(node, move, quiet, extension);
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
  if (node.best_move) learn_from_cut(node, failures);
}

template <Game G>
template <bool Principal>
inline int Worker<G>::search_move(Node& node, Move move, bool quiet, int extension) {
  Frame* const frame = node.frame;
  const Color mover = position_.side_to_move();
  const int alpha = node.alpha;
  const int depth = node.depth - 1 + extension;
  const bool first = node.move_count == 1;
  const bool reduces = !first && node.depth >= 2 && uses_(Technique::reductions);
  int reduction = reduces ? reduction_for<Principal>(node, move, quiet) : 0;

  typename G::Undo undo;
  make(frame, move, undo);
  if (position_.under_threat()) --reduction;
  reduction = std::max(0, std::min(reduction, depth - 1));
  int score = alpha + 1;
  if (reduction > 0) score = search_reply<false>(frame, mover, depth - reduction, alpha, alpha + 1, Expect::cut);
  if (score > alpha && !(Principal && first)) {
    const Expect expect = node.expect == Expect::cut ? Expect::all : Expect::cut;
    score = search_reply<false>(frame, mover, depth, alpha, alpha + 1, expect);
  }
  if (Principal && score > alpha) score = search_reply<true>(frame, mover, depth, alpha, node.beta, Expect::all);
  unmake(move, undo);
  return score;
}

/// Late moves are searched less deeply, unless they then look good.
template <Game G>
template <bool Principal>
inline int Worker<G>::reduction_for(const Node& node, Move move, bool quiet) const {
  int hundredths =
      G::style.reduction_base + G::style.reduction_factor * scaled_log(node.depth) * scaled_log(node.move_count) / 100;
  if (quiet) {
    hundredths -= quiet_merit(node.frame, move) / 90;
    if (move == node.frame->killers[0]) hundredths -= 100;
  } else {
    hundredths -= 100;
  }
  if (Principal) hundredths -= 60;
  if (node.entry.was_principal) hundredths -= 60;
  if (node.expect == Expect::cut) hundredths += 130;
  if (!node.improving && !node.threatened) hundredths += 50;
  return hundredths / 100;
}

}  // namespace gambeta::search
