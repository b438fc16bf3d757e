#pragma once

#include <algorithm>

#include "search/worker.hpp"

// How moves are ranked, and what the search learns from each node.
namespace gambeta::search {

template <Game G>
inline int Worker<G>::quiet_merit(const Frame* frame, Move move) const {
  const int slot = position_.move_slot(move);
  return history_.quiet[position_.quiet_slot(move)].value() + (*frame[-1].sequels)[slot].value() +
         (*frame[-2].sequels)[slot].value();
}

template <Game G>
inline typename Worker<G>::Candidate Worker<G>::describe(const Frame* frame, Move move) const {
  const bool quiet = !position_.is_forcing(move);
  return {move, quiet, quiet ? quiet_merit(frame, move) : 0};
}

template <Game G>
inline int Worker<G>::Ranker::forcing(Move move) const {
  return 16 * worker.position_.gain(move) + worker.history_.forcing[worker.position_.forcing_slot(move)].value() / 2;
}

template <Game G>
inline int Worker<G>::Ranker::quiet(Move move) const {
  return worker.quiet_merit(frame, move) + worker.position_.quiet_hint(move);
}

template <Game G>
inline bool Worker<G>::Ranker::is_sound(Move move) const {
  return worker.position_.exchange_reaches(move, -30);
}

template <Game G>
inline void Worker<G>::reward(const Frame* frame, Move move, int bonus) {
  if (position_.is_forcing(move)) {
    if (uses_(Technique::capture_history)) history_.forcing[position_.forcing_slot(move)].reward(bonus);
    return;
  }
  history_.quiet[position_.quiet_slot(move)].reward(bonus);
  if (!uses_(Technique::continuation_history)) return;
  const int slot = position_.move_slot(move);
  for (const int back : {1, 2}) (*frame[-back].sequels)[slot].reward(bonus);
}

template <Game G>
void Worker<G>::learn_from_best(const Node& node, const Failures& failures) {
  const bool quiet = !position_.is_forcing(node.best_move);
  std::array<Move, 2>& killers = node.frame->killers;
  if (quiet && killers[0] != node.best_move) killers = {node.best_move, killers[0]};

  const int bonus = std::min(220 * node.depth - 100, 1700);
  // A first try that works at the horizon teaches little.
  if (!quiet || node.depth > 2 || failures.count > 0) reward(node.frame, node.best_move, bonus);
  for (const Move move : std::span(failures.moves.data(), failures.count)) {
    if (quiet || position_.is_forcing(move)) reward(node.frame, move, -bonus);
  }
}

template <Game G>
inline std::array<Merit*, 2> Worker<G>::biases() {
  const std::array<Key, 2> keys = position_.structure_keys();
  const auto bias = [&](int table) {
    return &history_.bias[table][keys[table] % History<G>::structure_slots][position_.side_to_move()];
  };
  return {bias(0), bias(1)};
}

template <Game G>
inline int Worker<G>::corrected(int evaluation) {
  constexpr int merit_for_a_centipawn = 128;
  const auto [first, second] = biases();
  return evaluation + (first->value() + second->value()) / merit_for_a_centipawn;
}

/// Learns from a score that tactics did not decide, and that bounds the evaluation's error from the right side.
template <Game G>
inline void Worker<G>::learn_bias(const Node& node, Bound bound) {
  if (node.threatened || !uses_(Technique::correction_history) || is_decided(node.best_score) ||
      (node.best_move && position_.is_forcing(node.best_move))) {
    return;
  }
  const int error = node.best_score - node.frame->evaluation;
  if (bound == (error > 0 ? Bound::upper : Bound::lower)) return;
  for (Merit* bias : biases())
    bias->reward(std::clamp(error * node.depth * 3 / 2, -Merit::limit / 4, Merit::limit / 4));
}

}  // namespace gambeta::search
