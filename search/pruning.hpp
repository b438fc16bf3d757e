#pragma once

#include <algorithm>
#include <cmath>

#include "search/quiescence.hpp"

// What the search leaves out, or looks at less deeply.
namespace gambeta::search {

/// A side this far behind has few harmless moves left, and bold pruning would hide the mate that it faces.
inline constexpr int hopeless_score = -600;

/// Ten times the natural logarithm.
inline const std::array<std::uint8_t, 256> scaled_logs = [] {
  std::array<std::uint8_t, 256> logs{};
  for (int index = 1; index < 256; ++index) logs[index] = static_cast<std::uint8_t>(std::lround(10 * std::log(index)));
  return logs;
}();

template <Game G>
inline int Worker<G>::reverse_futility_margin(int depth, bool improving) {
  return G::style.reverse_futility_margin * (2 * depth - (improving ? 1 : 0)) / 2;
}

/// A score that settles a calm node without trying its moves, or `no_score`.
template <Game G>
inline int Worker<G>::try_to_prune(Node& node) {
  int estimate = node.frame->evaluation;
  if (node.entry.settles(estimate) && !is_decided(node.entry.score)) estimate = node.entry.score;

  if (uses_(Technique::futility)) {
    const int margin = reverse_futility_margin(node.depth, node.improving);
    if (node.depth <= 8 && estimate - margin >= node.beta) return (estimate + node.beta) / 2;
    if (node.depth <= 3 && estimate + G::style.razor_margin * node.depth < node.alpha && node.alpha < -hopeless_score) {
      const int score = quiesce<false>(node.frame, 0, node.alpha, node.beta);
      if (score <= node.alpha || stopped_) return score;
    }
  }
  return uses_(Technique::null_move) ? try_null_move(node, estimate) : no_score;
}

template <Game G>
int Worker<G>::try_null_move(Node& node, int estimate) {
  constexpr int verified_from_depth = 10;
  Frame* const frame = node.frame;
  if (node.depth < 3 || node.beta < hopeless_score || estimate < node.beta || !frame[-1].move ||
      frame->ply < first_passing_ply_ || !position_.may_pass()) {
    return no_score;
  }
  const int depth =
      node.depth - G::style.null_move_reduction - node.depth / 3 - std::min((estimate - node.beta) / 180, 3);
  const Color mover = position_.side_to_move();
  typename G::Undo undo;
  frame->move = {};
  frame->gain = 0;
  frame->sequels = &history_.sequels.back();
  repetitions_.push(position_.key());
  position_.make_pass(undo);
  table_->prefetch(position_.table_key());
  count_node();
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

/// About the most that a quiet move without a threat could score, if searched this deep.
template <Game G>
inline int Worker<G>::futility_hope(const Node& node, int depth) {
  return node.frame->evaluation + G::style.futility_base + G::style.futility_margin * depth;
}

/// Where every harmless move would be pruned, they are not even listed, and the node starts at their hope.
template <Game G>
inline bool Worker<G>::gives_up_harmless_moves(Node& node) const {
  if (node.threatened || node.depth > 3 || node.alpha > -hopeless_score || !uses_(Technique::futility)) return false;
  const int hope = futility_hope(node, node.depth - 1);
  if (hope > node.alpha) return false;
  node.best_score = hope;
  return true;
}

/// In hundredths of a ply.
template <Game G>
inline int Worker<G>::base_reduction(const Node& node) {
  const int logs = scaled_logs[node.depth] * scaled_logs[std::min(node.move_count, 255)];
  return G::style.reduction_base + G::style.reduction_factor * logs / 100;
}

/// Whether a late move is too unlikely to matter. It may also tell the picker to drop the remaining quiet moves.
template <Game G>
inline bool Worker<G>::is_futile(const Node& node, MovePicker& picker, const Candidate& candidate) const {
  if (is_loss(node.best_score)) return false;
  const Move move = candidate.move;
  const bool by_exchange = uses_(Technique::exchange_pruning) && node.depth <= 8;
  if (!candidate.quiet) return by_exchange && !position_.see_ge(move, -95 * node.depth);

  const int allowed = G::style.move_count_base + G::style.move_count_factor * node.depth * node.depth;
  if (G::style.move_count_base > 0 && uses_(Technique::move_count) &&
      node.move_count >= (node.improving ? allowed : allowed / 2)) {
    picker.skip_quiet_moves();
  }
  const int depth = std::max(0, node.depth - (base_reduction(node) - candidate.merit / 70) / 100);
  if (uses_(Technique::futility) && !node.threatened && !position_.may_threaten(move)) {
    if (depth <= 7 && futility_hope(node, depth) <= node.alpha) {
      picker.skip_quiet_moves();
      return true;
    }
    if (node.depth <= 4 && candidate.merit < -3000 * node.depth) return true;
  }
  return by_exchange && !position_.see_ge(move, -22 * depth * depth - 20);
}

/// Late moves are searched less deeply, unless they then look good.
template <Game G>
template <bool Principal>
inline int Worker<G>::reduction_for(const Node& node, const Candidate& candidate) const {
  int hundredths = base_reduction(node);
  if (candidate.quiet) {
    hundredths -= candidate.merit / 90;
    if (candidate.move == node.frame->killers[0]) hundredths -= 80;
    if (node.entry.move && position_.is_forcing(node.entry.move)) hundredths += 70;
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
