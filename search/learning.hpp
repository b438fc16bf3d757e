#pragma once

#include <algorithm>

#include "search/worker.hpp"

// How moves are ranked, and what the search learns from each node.
namespace gambeta::search {

template <Game G>
inline int Worker<G>::quiet_merit(const Frame* frame, Move move) const {
  const int slot = position_.move_slot(move);
  return history_.quiet[position_.history_slot(move)].value() + (*frame[-1].sequels)[slot].value() +
         (*frame[-2].sequels)[slot].value();
}

template <Game G>
inline typename Worker<G>::Candidate Worker<G>::describe(const Frame* frame, Move move) const {
  const bool quiet = !position_.is_forcing(move);
  return {move, quiet, quiet ? quiet_merit(frame, move) : 0};
}

template <Game G>
inline int Worker<G>::Ranker::forcing(Move move) const {
  return worker.position_.gain(move);
}

template <Game G>
inline int Worker<G>::Ranker::quiet(Move move) const {
  return worker.quiet_merit(frame, move) + worker.position_.quiet_hint(move);
}

template <Game G>
inline bool Worker<G>::Ranker::is_sound(Move move) const {
  return worker.position_.see_ge(move, -30);
}

template <Game G>
inline void Worker<G>::reward(const Frame* frame, Move move, int bonus) {
  history_.quiet[position_.history_slot(move)].reward(bonus);
  if (!uses_(Technique::continuation_history)) return;
  const int slot = position_.move_slot(move);
  for (const int back : {1, 2}) (*frame[-back].sequels)[slot].reward(bonus);
}

template <Game G>
void Worker<G>::learn_from_best(const Node& node, const Failures& failures) {
  if (position_.is_forcing(node.best_move)) return;
  std::array<Move, 2>& killers = node.frame->killers;
  if (killers[0] != node.best_move) killers = {node.best_move, killers[0]};

  const int bonus = std::min(220 * node.depth - 100, 1700);
  // A first try that works at the horizon teaches little.
  if (node.depth > 2 || failures.count > 0) reward(node.frame, node.best_move, bonus);
  for (const Move move : std::span(failures.moves.data(), failures.count)) {
    if (!position_.is_forcing(move)) reward(node.frame, move, -bonus);
  }
}

}  // namespace gambeta::search
