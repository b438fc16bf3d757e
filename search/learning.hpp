#pragma once

#include <algorithm>

#include "search/worker.hpp"

// How moves are ranked, and what the search learns from each node.
namespace gambeta::search {

template <Game G>
inline int Worker<G>::quiet_merit(const Frame* /*frame*/, Move move) const {
  return 2 * history_.quiet[position_.history_slot(move)].value();
}

template <Game G>
inline int Worker<G>::Ranker::forcing(Move move) const {
  return 16 * worker.position_.gain(move);
}

template <Game G>
inline int Worker<G>::Ranker::quiet(Move move) const {
  return worker.quiet_merit(frame, move) + worker.position_.quiet_hint(move);
}

template <Game G>
inline bool Worker<G>::Ranker::is_sound(Move move) const {
  return worker.position_.exchange_reaches(move, 0);
}

template <Game G>
void Worker<G>::learn_from_cut(const Node& node, const Failures& failures) {
  if (position_.is_forcing(node.best_move)) return;
  std::array<Move, 2>& killers = node.frame->killers;
  if (killers[0] != node.best_move) killers = {node.best_move, killers[0]};

  const int bonus = std::min(170 * node.depth - 90, 1500);
  history_.quiet[position_.history_slot(node.best_move)].reward(bonus);
  for (const Move move : std::span(failures.moves.data(), failures.count)) {
    if (!position_.is_forcing(move)) history_.quiet[position_.history_slot(move)].reward(-bonus);
  }
}

}  // namespace gambeta::search
