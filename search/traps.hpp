#pragma once

#include <algorithm>
#include <cmath>

#include "search/worker.hpp"

// Alpha-beta assumes a perfect opponent, against whom nothing is worth trying. Between its iterations, the best root
// moves are therefore tried on one who considers only the natural replies, and looks only a little way ahead. A move's
// lure is what he can be expected to give away. The others pay a handicap for having less than the most, so the search
// still has the last word on whether a trap is sound.
namespace gambeta::search {

namespace traps {
inline constexpr int candidates = 4;
/// The fallible opponent considers so many moves, searches them so deep, and plays one of the best few.
inline constexpr int replies_considered = 12;
inline constexpr int foresight = 2;
inline constexpr int replies = 5;
/// A reply that looks this many centipawns worse to him is e times less likely.
inline constexpr double blur = 300;
/// A won game counts as this much more than the position is worth.
inline constexpr int widest_swing = 900;
}  // namespace traps

/// Runs a round one ply deeper than the last, if the search so far has earned it. True if handicaps were set.
template <Game G>
bool Worker<G>::weigh_traps() {
  const std::uint64_t earned = (nodes() - trap_nodes_) * job_->contempt.trap_share / 100;
  if (trap_nodes_ + next_trap_round_ > earned || position_.reversible_plies() < style_.trap_after_plies ||
      root_moves_.size() == 1 || is_decided(root_moves_.front().line.score)) {
    return false;
  }
  const std::uint64_t nodes_before = nodes();
  std::vector<Move> moves;
  for (const RootMove& root_move : root_moves_) moves.push_back(root_move.move());
  std::vector<Scored> lures = best_of(root_frame(), moves, trap_depth_, traps::candidates);
  if (std::ranges::count(lures, moves.front(), &Scored::move) == 0) lures.push_back({moves.front(), 0});
  for (Scored& lure : lures) lure.score = lure_of(lure.move);
  trap_nodes_ += nodes() - nodes_before;
  next_trap_round_ = 2 * (nodes() - nodes_before);
  trap_depth_ = std::min(trap_depth_ + 1, std::max(root_depth_, trap_depth_));
  if (stopped_) return false;

  std::ranges::stable_sort(lures, std::greater(), &Scored::score);
  for (RootMove& root_move : root_moves_) {
    const auto found = std::ranges::find(lures, root_move.move(), &Scored::move);
    const int shortfall = lures.front().score - (found == lures.end() ? lures.back() : *found).score;
    const int handicap = std::min(shortfall, job_->contempt.trap_stake);
    root_move.line.score = shifted(root_move.line.score, root_move.handicap - handicap);
    root_move.handicap = handicap;
  }
  std::ranges::stable_sort(root_moves_.begin() + 1, root_moves_.end(), {}, &RootMove::handicap);
  return true;
}

/// The best few of these moves by a search of this depth, best first.
template <Game G>
auto Worker<G>::best_of(Frame* frame, std::span<const Move> moves, int depth, int count) -> std::vector<Scored> {
  std::vector<Scored> best;
  Node node{.frame = frame, .depth = depth, .alpha = -infinite_score, .beta = infinite_score, .cut_node = false};
  for (const Move move : moves) {
    const bool is_full = std::ssize(best) == count;
    node.move_count = is_full ? node.move_count + 1 : 1;
    if (is_full) node.best_score = node.alpha = best.back().score;
    const int score = search_move<true>(node, describe(frame, move));
    if (stopped_) break;
    if (score <= node.alpha) continue;
    if (is_full) best.pop_back();
    best.insert(std::ranges::upper_bound(best, score, std::greater(), &Scored::score), {move, score});
  }
  return best;
}

/// The first few moves in the order in which the search would try them.
template <Game G>
std::vector<Move> Worker<G>::natural_moves(Frame* frame) {
  std::vector<Move> moves;
  Picker picker(position_, move_stack_, {*this, frame}, checked_tt_move(tt_->probe(table_key(), frame->ply)), {},
                Picker::Rest::everything);
  while (const Move move = std::ssize(moves) < traps::replies_considered ? picker.next() : Move{}) {
    if (position_.is_legal(move)) moves.push_back(move);
  }
  return moves;
}

/// By how much the fallible opponent's replies to a root move fall short of the best of them, on average.
template <Game G>
int Worker<G>::lure_of(Move move) {
  Frame* const frame = root_frame() + 1;
  typename G::Undo undo;
  make(root_frame(), move, undo);
  frame->static_eval = no_score;
  int alpha = -infinite_score;
  int beta = infinite_score;
  std::vector<Scored> replies;
  if (position_.side_to_move() != root_->side_to_move() && terminal_score(frame, alpha, beta) == no_score)
    replies = best_of(frame, natural_moves(frame), traps::foresight, traps::replies);

  const int worth = -root_moves_.front().line.score;
  Node node{.frame = frame,
            .depth = trap_depth_ + 1,
            .alpha = shifted(worth, -traps::widest_swing),
            .beta = shifted(worth, traps::widest_swing),
            .cut_node = false,
            .move_count = 1};
  int best = node.alpha;
  double total = 0;
  double chances = 0;
  for (const Scored& reply : replies) {
    const double chance = std::exp((reply.score - replies.front().score) / traps::blur);
    if (chance < 0.05) break;
    const int score = std::clamp(search_move<true>(node, describe(frame, reply.move)), node.alpha, node.beta);
    best = std::max(best, score);
    total += chance * score;
    chances += chance;
  }
  unmake(move, undo);
  return replies.empty() ? 0 : best - static_cast<int>(std::lround(total / chances));
}

}  // namespace gambeta::search
