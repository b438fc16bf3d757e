#pragma once

#include <algorithm>
#include <cmath>

#include "search/worker.hpp"

// One node of the principal variation search (PVS), in the order in which it runs.
namespace gambeta::search {

/// A side this far behind has few harmless moves left, and bold pruning would hide the mate that it faces.
inline constexpr int hopeless_score = -600;

template <Game G>
template <bool PvNode>
int Worker<G>::search(Frame* frame, int depth, int alpha, int beta, bool cut_node) {
  if (const int score = terminal_score(frame, alpha, beta); score != no_score) return score;
  Node node{.frame = frame, .depth = depth, .alpha = alpha, .beta = beta, .cut_node = cut_node};
  TTEntry& tt = node.tt;

  // Transposition table (TT) cut-off.
  const Key key = table_key();
  tt = tt_->probe(key, frame->ply);
  if (!PvNode && !frame->excluded && tt.depth >= depth && tt.settles(beta)) return tt.score;
  tt.move = checked_tt_move(tt);
  tt.tt_pv |= PvNode;
  frame[1].killer = {};
  frame[2].cut_offs = 0;

  // Static evaluation, and whether it is improving on this side's last.
  node.threatened = position_.under_threat();
  frame->static_eval = no_score;
  if (!node.threatened) {
    const bool needs_exact = PvNode || frame->excluded;
    const int low = needs_exact ? -infinite_score : alpha;
    const int high = needs_exact ? infinite_score : beta + reverse_futility_margin(depth, true);
    if (find_static_eval(frame, tt, low, high)) {
      tt_->store(key, frame->ply, {.static_eval = tt.static_eval, .tt_pv = tt.tt_pv});
    }
    const int earlier = frame[-2].static_eval != no_score ? frame[-2].static_eval : frame[-4].static_eval;
    node.improving = earlier == no_score || frame->static_eval > earlier;
    if (!frame->excluded) use_hindsight(node);
    depth = node.depth;
  }

  if (!PvNode && !node.threatened && !frame->excluded && !is_decided(beta)) {
    const int estimate = tt.settles(frame->static_eval) && !is_decided(tt.score) ? tt.score : frame->static_eval;
    if (uses_(Technique::futility)) {
      // Reverse futility pruning: so far above beta that no reply is likely to matter.
      if (depth <= 8 && estimate - reverse_futility_margin(depth, node.improving) >= beta) return (estimate + beta) / 2;

      // Razoring: so far below alpha that only a forcing move could help.
      if (depth <= 3 && estimate + style_.razoring_margin * depth < alpha && alpha < -hopeless_score) {
        const int score = quiescence<false>(frame, 0, alpha, beta);
        if (score <= alpha || stopped_) return stopped_ ? 0 : score;
      }
    }

    // Null move pruning.
    if (may_try_null_move(node, estimate)) {
      if (const int score = null_move_search(node, estimate); score >= beta || stopped_) return stopped_ ? 0 : score;
    }

    if (uses_(Technique::probcut) && depth >= 5) {
      if (const int score = probcut(node); score >= beta || stopped_) return stopped_ ? 0 : score;
    }
  }

  // Internal iterative reduction (IIR): with no good TT move, a shallower search finds one for next time.
  if (depth >= 3 && (!tt.move || tt.depth + 4 <= depth) && (PvNode || cut_node)) --node.depth;

  search_moves<PvNode>(node);
  if (stopped_) return 0;
  if (node.best_score >= beta && !node.best_move) return node.best_score;
  if (frame->excluded) return node.best_score == -infinite_score ? alpha : node.best_score;
  if (node.best_score == -infinite_score) return score_of(position_.status_without_moves(), frame->ply);

  // A shallow fail-high is trusted only in part.
  if (node.best_score > beta && !is_decided(node.best_score) && !is_decided(beta))
    node.best_score = (node.best_score * node.depth + beta) / (node.depth + 1);

  const Bound bound = node.best_score >= beta ? Bound::lower : node.best_move ? Bound::exact : Bound::upper;
  if (bound == Bound::upper) credit_last_move(node, PvNode || cut_node);
  update_corrections(node, bound);
  tt_->store(key, frame->ply, {node.best_move, node.best_score, tt.static_eval, node.depth, bound, tt.tt_pv});
  return node.best_score;
}

/// What the last move did to the evaluation tells how good it was, and whether it was reduced too much or too little.
template <Game G>
inline void Worker<G>::use_hindsight(Node& node) {
  const Frame& parent = node.frame[-1];
  if (!G::turns_alternate || parent.static_eval == no_score || !parent.move || parent.gain != 0 ||
      node.frame->lazy_margin + parent.lazy_margin != 0 || !uses_(Technique::hindsight)) {
    return;
  }
  const int gain = style_.tempo - node.frame->static_eval - parent.static_eval;
  history_.quiet(parent.history_slot).update(std::clamp(gain * style_.history_for_gain, -1000, 1000));
  if (parent.reduction >= 3 && gain > style_.tempo) ++node.depth;
  if (parent.reduction >= 2 && node.depth >= 2 && gain < -style_.hindsight_margin) --node.depth;
}

/// ProbCut: a capture that beats beta by a margin in a much shallower search would almost surely beat it in the full
/// one. The score counts only if it reaches beta.
template <Game G>
int Worker<G>::probcut(Node& node) {
  Frame* const frame = node.frame;
  const TTEntry& tt = node.tt;
  const int bar = node.beta + style_.probcut_margin - (node.improving ? style_.probcut_margin / 4 : 0);
  if (tt.bound != Bound::none && tt.depth >= node.depth - 3 && tt.score < bar) return -infinite_score;
  const Color mover = position_.side_to_move();
  Picker picker(position_, move_stack_, {*this, frame}, tt.move, {}, Picker::Rest::nothing);
  while (const Move move = picker.next()) {
    if (!position_.see_ge(move, bar - frame->static_eval) || !position_.is_legal(move)) continue;
    typename G::Undo undo;
    make(frame, move, undo);
    int score = search_child<false>(frame, mover, 0, bar - 1, bar, false);
    if (score >= bar) score = search_child<false>(frame, mover, node.depth - 4, bar - 1, bar, !node.cut_node);
    unmake(move, undo);
    if (stopped_ || score < bar) continue;
    tt_->store(table_key(), frame->ply, {move, score, tt.static_eval, node.depth - 3, Bound::lower, tt.tt_pv});
    return is_decided(score) ? score : score - (bar - node.beta);
  }
  return -infinite_score;
}

template <Game G>
inline bool Worker<G>::may_try_null_move(const Node& node, int estimate) const {
  const Frame* const frame = node.frame;
  return uses_(Technique::null_move) && node.depth >= 3 && estimate >= node.beta && node.beta >= hopeless_score &&
         frame->static_eval >= node.beta + style_.null_move_lead - 14 * node.depth && frame[-1].move &&
         frame->ply >= null_move_min_ply_ && position_.may_pass();
}

/// The score after a pass, which counts only if it reaches beta.
template <Game G>
int Worker<G>::null_move_search(Node& node, int estimate) {
  constexpr int verified_from_depth = 10;
  Frame* const frame = node.frame;
  const int hundredths = style_.null_move_more_reduction + 33 * node.depth +
                         std::min(100 * (estimate - node.beta) / style_.null_move_margin, 300);
  const int depth = node.depth - style_.null_move_reduction - hundredths / 100;
  const Color mover = position_.side_to_move();
  typename G::Undo undo;
  frame->move = {};
  frame->gain = 0;
  frame->slot = history_.no_slot();
  frame->continuation = history_.continuation(frame->slot);
  repetitions_.push(position_.key());
  position_.make_pass(undo);
  enter_node();
  int score = search_child<false>(frame, mover, depth, node.beta - 1, node.beta, false);
  position_.unmake_pass(undo);
  repetitions_.pop();
  // A win found by passing is not a real one.
  if (is_win(score)) score = node.beta;
  if (score < node.beta || node.depth < verified_from_depth || null_move_min_ply_ > 0) return score;

  // Verification search: in zugzwang a pass would be the best move, so deep cut-offs are checked with real moves.
  const int checked_depth = std::max(depth, 1);
  null_move_min_ply_ = frame->ply + 1 + checked_depth;
  const int verified = search<false>(frame, checked_depth, node.beta - 1, node.beta, true);
  null_move_min_ply_ = 0;
  return verified >= node.beta ? score : verified;
}

/// The move loop.
template <Game G>
template <bool PvNode>
inline void Worker<G>::search_moves(Node& node) {
  Frame* const frame = node.frame;

  // Where futility pruning would drop every harmless move, they are not even generated.
  auto rest = Picker::Rest::everything;
  if (!PvNode && !node.threatened && node.depth <= 3 && node.alpha <= -hopeless_score && uses_(Technique::futility) &&
      futility_value(node, node.depth - 1) <= node.alpha) {
    node.best_score = futility_value(node, node.depth - 1);
    rest = Picker::Rest::all_but_harmless;
  }

  Picker picker(position_, move_stack_, {*this, frame}, node.tt.move, frame->killer, rest);
  std::array<Move, 32> failures;
  std::size_t failure_count = 0;
  while (const Move move = picker.next()) {
    if (move == frame->excluded || !position_.is_legal(move)) continue;
    ++node.move_count;
    Candidate candidate = describe(frame, move);
    if (!is_loss(node.best_score) && is_pruned(node, picker, candidate)) continue;
    if (move == node.tt.move && test_singularity<PvNode>(node, candidate)) return;

    const int score = search_move<PvNode>(node, candidate);
    if (stopped_) return;

    node.best_score = std::max(node.best_score, score);
    if (score > node.alpha) {
      node.best_move = move;
      if (PvNode) update_pv(frame, move);
      if (score >= node.beta) {
        ++frame->cut_offs;
        break;
      }
      node.alpha = score;
      // The later moves are now less likely to matter.
      if (node.depth > 2 && node.depth < 14 && !is_decided(score)) --node.depth;
    } else if (failure_count < failures.size()) {
      failures[failure_count++] = move;
    }
  }
  if (node.best_move) update_histories(node, {failures.data(), failure_count});
}

/// Pruning by static exchange evaluation (SEE), of a move that loses more than the margin.
template <Game G>
inline bool Worker<G>::is_pruned_by_see(const Node& node, Move move, int margin) const {
  return uses_(Technique::see_pruning) && node.depth <= 8 && !position_.see_ge(move, -margin);
}

/// Futility pruning and SEE pruning of captures.
template <Game G>
inline bool Worker<G>::is_pruned_capture(const Node& node, const Candidate& candidate) const {
  const Move move = candidate.move;
  if (uses_(Technique::futility) && !node.threatened && node.depth <= 6) {
    const int lmr_depth = std::max(0, node.depth - base_reduction(node) / 100);
    const int most = position_.gain(move) + style_.capture_futility_margin * (lmr_depth + 1) + candidate.history / 80;
    if (node.frame->static_eval + most <= node.alpha && !position_.may_threaten(move)) return true;
  }
  return is_pruned_by_see(node, move, style_.see_capture_margin * node.depth + candidate.history / 64);
}

/// Whether a late move is too unlikely to matter. It may also tell the picker to drop the remaining quiet moves.
template <Game G>
inline bool Worker<G>::is_pruned(const Node& node, Picker& picker, const Candidate& candidate) const {
  const Move move = candidate.move;
  // A side that is far ahead looks for a mate, which any threat may lead to.
  const bool seeks_mate = node.alpha > -hopeless_score;
  if (seeks_mate && position_.may_threaten(move)) return false;
  if (!candidate.quiet) return is_pruned_capture(node, candidate);

  // Late move pruning (LMP).
  const int usual = style_.lmp_base + style_.lmp_factor * node.depth * node.depth;
  const int allowed = node.improving ? usual : usual * style_.lmp_not_improving / 100;
  if (uses_(Technique::late_move_pruning) &&
      node.move_count >= allowed + candidate.history / style_.lmp_history_divisor)
    picker.skip_quiet_moves(seeks_mate);

  const int lmr_depth =
      std::max(0, node.depth - (base_reduction(node) - candidate.history / style_.pruning_history_divisor) / 100);
  if (uses_(Technique::futility) && !node.threatened && !position_.may_threaten(move)) {
    // Futility pruning.
    if (lmr_depth <= 7 && futility_value(node, lmr_depth) <= node.alpha) {
      picker.skip_quiet_moves(seeks_mate);
      return true;
    }
    // History pruning.
    if (node.depth <= 4 && candidate.history < -style_.history_pruning_margin * node.depth) return true;
  }

  // SEE pruning of quiet moves.
  if (MapsThreats<G> && node.frame->threats[move.to()] == 0) return false;
  return is_pruned_by_see(node, move, style_.see_quiet_margin * lmr_depth * lmr_depth + 28);
}

/// Singular extensions: the TT move is searched deeper if a shallow search finds no other nearly as good, and less deep
/// if it finds one. True for a multi-cut, where another move beats beta too and so settles the node.
template <Game G>
template <bool PvNode>
inline bool Worker<G>::test_singularity(Node& node, Candidate& candidate) {
  Frame* const frame = node.frame;
  const TTEntry& tt = node.tt;
  if (node.depth < style_.singular_depth || tt.depth < node.depth - 3 || tt.bound < Bound::lower ||
      is_decided(tt.score) || frame->ply >= 2 * root_depth_ || !uses_(Technique::singular_extensions)) {
    return false;
  }
  const int bar = tt.score - style_.singular_margin * node.depth / 16;
  frame->excluded = candidate.move;
  const int score = search<false>(frame, (node.depth - 1) / 2, bar - 1, bar, node.cut_node);
  frame->excluded = {};
  if (score < bar) {
    candidate.extension = !PvNode && score < bar - style_.double_extension_margin ? 2 : 1;
  } else if (!PvNode && score >= node.beta && !is_decided(score)) {
    node.best_score = score;
    return true;
  } else if (tt.score >= node.beta || node.cut_node) {
    candidate.extension = PvNode ? -1 : -2;
  }
  return stopped_;
}

/// Late move reductions (LMR), in hundredths of a ply.
template <Game G>
template <bool PvNode>
inline int Worker<G>::reduction(const Node& node, const Candidate& candidate) const {
  if (node.move_count == 1 || node.depth < 2 || !uses_(Technique::late_move_reductions)) return 0;
  int total = base_reduction(node);
  if (candidate.quiet) {
    total -= candidate.history / style_.lmr_history_divisor;
    if (candidate.move == node.frame->killer) total -= style_.lmr_killer;
    if (node.tt.move && position_.is_forcing(node.tt.move)) total += style_.lmr_tt_capture;
  } else {
    total -= style_.lmr_capture + candidate.history / style_.lmr_capture_history_divisor;
  }
  if (PvNode) total -= style_.lmr_pv;
  if (node.tt.tt_pv) total -= style_.lmr_tt_pv;
  if (node.cut_node) total += style_.lmr_cut_node;
  if (!node.improving && !node.threatened) total += style_.lmr_not_improving;
  if (!node.threatened) total -= std::abs(node.frame->correction) * style_.lmr_correction / 100;
  if (node.frame->ply > 0 && node.frame[1].cut_offs > 3) total += style_.lmr_cut_children;
  return total;
}

/// Makes a move, searches it and takes it back.
template <Game G>
template <bool PvNode>
inline int Worker<G>::search_move(Node& node, const Candidate& candidate) {
  Frame* const frame = node.frame;
  const Color mover = position_.side_to_move();
  const int alpha = node.alpha;
  int depth = std::min(node.depth - 1 + candidate.extension, max_depth);
  // The principal variation does not end in a move that was found by more than quiescence.
  if (PvNode && depth == 0 && candidate.move == node.tt.move && node.tt.depth > 1 && frame->ply < 2 * root_depth_)
    depth = 1;
  const bool first = node.move_count == 1;
  const int hundredths = reduction<PvNode>(node, candidate);

  typename G::Undo undo;
  make(frame, candidate.move, undo);
  const int plies_less = std::min(hundredths / 100 - (position_.under_threat() ? 1 : 0), depth - 1);

  // PVS: a reduced search with a null window, then one at full depth, then the full window, while the move looks good.
  int score = alpha + 1;
  if (plies_less > 0) {
    frame->reduction = plies_less;
    score = search_child<false>(frame, mover, depth - plies_less, alpha, alpha + 1, true);
    frame->reduction = 0;
    if (score > node.best_score + style_.deeper_margin + 2 * depth && frame->ply > 0) ++depth;
    if (score < node.best_score + style_.shallower_margin && plies_less > 1 && frame->ply > 0) --depth;
  }
  if (score > alpha && !(PvNode && first)) {
    score = search_child<false>(frame, mover, depth, alpha, alpha + 1, !node.cut_node);
    // A reduced move has now been put to a real test.
    if (plies_less > 0 && candidate.quiet && score > alpha)
      update_continuations(frame, frame->slot, history_bonus(node.depth) / 2);
  }
  if (PvNode && score > alpha) score = search_child<true>(frame, mover, depth, alpha, node.beta, false);
  unmake(candidate.move, undo);
  return score;
}

/// The negamax step: the score of the position after a move, for the mover, who in some games may move again.
template <Game G>
template <bool PvNode>
inline int Worker<G>::search_child(Frame* frame, Color mover, int depth, int alpha, int beta, bool cut_node) {
  const bool other_side = G::turns_alternate || position_.side_to_move() != mover;
  const int low = other_side ? -beta : alpha;
  const int high = other_side ? -alpha : beta;
  const int score =
      depth <= 0 ? quiescence<PvNode>(frame + 1, 0, low, high) : search<PvNode>(frame + 1, depth, low, high, cut_node);
  return other_side ? -score : score;
}

template <Game G>
inline int Worker<G>::reverse_futility_margin(int depth, bool improving) const {
  const int half_plies = 2 * depth - (improving ? 1 : 0);
  return std::max(0, style_.reverse_futility_margin * half_plies / 2 - style_.reverse_futility_relief);
}

/// About the most that a quiet move without a threat could score, if searched this deep.
template <Game G>
inline int Worker<G>::futility_value(const Node& node, int depth) const {
  return node.frame->static_eval + style_.futility_base + style_.futility_margin * depth;
}

/// Ten times the natural logarithm.
inline const std::array<std::uint8_t, 256> scaled_logs = [] {
  std::array<std::uint8_t, 256> logs{};
  for (int index = 1; index < 256; ++index) logs[index] = static_cast<std::uint8_t>(std::lround(10 * std::log(index)));
  return logs;
}();

template <Game G>
inline int Worker<G>::base_reduction(const Node& node) const {
  const int logs = scaled_logs[node.depth] * scaled_logs[std::min(node.move_count, 255)];
  return style_.lmr_base + style_.lmr_factor * logs / 100;
}

}  // namespace gambeta::search
