#pragma once

#include <algorithm>

#include "search/learning.hpp"

// A node's static value: remembered, guessed from its parent's, or evaluated.
namespace gambeta::search {

/// Evaluating is a large part of a node's cost. It is spared where the parent's value and the move's gain put the node
/// clearly at or below `low`, or at or above `high`.
template <Game G>
inline bool Worker<G>::guess(Frame* frame, int low, int high) const {
  const Frame& parent = frame[-1];
  if (G::style.guess_margin == 0 || parent.evaluation == no_score || !uses_(Technique::guessing)) return false;
  // The parent's value already counted part of the gain, as a threat.
  const int value = G::style.worth_of_the_move - parent.evaluation - parent.gain * 11 / 16;
  const int doubt = parent.doubt / 2 + G::style.guess_margin + parent.gain / 8;
  if (value + doubt > low && value - doubt < high) return false;
  frame->evaluation = std::clamp(value < high ? value : value - doubt, -max_evaluation, max_evaluation);
  frame->doubt = doubt;
  return true;
}

/// Sets the frame's evaluation, and says whether the evaluator had to be asked. If so, its answer goes in `entry`.
template <Game G>
inline bool Worker<G>::judge(Frame* frame, Entry& entry, int low, int high) {
  const bool is_new = entry.evaluation == no_score;
  if (is_new) {
    if (guess(frame, low, high)) return false;
    entry.evaluation = evaluator_.evaluate(position_);
  }
  frame->evaluation = entry.evaluation;
  frame->doubt = 0;
  return is_new;
}

}  // namespace gambeta::search
