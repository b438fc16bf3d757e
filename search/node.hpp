#pragma once

#include <algorithm>

#include "search/worker.hpp"

// What every node does, in the main search and in quiescence.
namespace gambeta::search {

template <Game G>
inline void Worker<G>::make(Frame* frame, Move move, typename G::Undo& undo) {
  frame->move = move;
  frame->gain = position_.gain(move);
  frame->sequels = &history_.sequels[position_.move_slot(move)];
  repetitions_.push(position_.key());
  // A game that can guess the next key lets the table's memory load while the move is made.
  if constexpr (requires { position_.likely_key_after(move); }) table_->prefetch(position_.likely_key_after(move));
  position_.make(move, undo);
  table_->prefetch(position_.table_key());
  count_node();
}

template <Game G>
inline void Worker<G>::count_node() {
  // Only this thread writes the count, so it needs no locked addition.
  nodes_.store(nodes() + 1, std::memory_order_relaxed);
  if (nodes() >= next_check_) check_limits();
}

template <Game G>
inline void Worker<G>::unmake(Move move, const typename G::Undo& undo) {
  position_.unmake(move, undo);
  repetitions_.pop();
}

template <Game G>
void Worker<G>::check_limits() {
  constexpr std::uint64_t nodes_between_checks = 256;
  std::uint64_t until_next = nodes_between_checks;
  if (leads_) {
    bool over = job_->control.stop || job_->budget.is_spent();
    if (const auto limit = job_->limits.nodes) {
      const std::uint64_t total = job_->total_nodes();
      over = over || total >= *limit;
      until_next = std::min(until_next, *limit - total);
    }
    if (over) job_->finished = true;
    if (!over && job_->budget.elapsed() - last_report_ >= std::chrono::seconds(1)) report(Occasion::pulse);
  }
  stopped_ = job_->finished;
  next_check_ = nodes() + until_next;
}

template <Game G>
int Worker<G>::score_of(const Status& status, int ply) const {
  if (status.result == Result::draw) return 0;
  const int win = status.is_mate ? mate_score - ply : won_score;
  return status.result == win_for(position_.side_to_move()) ? win : -win;
}

template <Game G>
inline int Worker<G>::settle(Frame* frame, int& alpha, int& beta) {
  const int ply = frame->ply;
  frame->line_length = 0;
  selective_depth_ = std::max(selective_depth_, ply);
  if (stopped_) return 0;
  if (const Status status = position_.status(); status.over()) return score_of(status, ply);
  if (repetitions_.is_repeated(position_.key(), position_.reversible_plies(), ply)) {
    return score_of(position_.status_on_repetition(), ply);
  }
  if (const Move move = position_.winning_move()) {
    frame->line[frame->line_length++] = move;
    return mate_score - ply - 1;
  }
  if (ply >= max_ply - 1 || !move_stack_.has_room()) return evaluator_.evaluate(position_);

  // No line from here can beat a mate that is already known nearer the root.
  alpha = std::max(alpha, ply - mate_score);
  beta = std::min(beta, mate_score - ply - 1);
  return alpha >= beta ? alpha : no_score;
}

template <Game G>
inline Move Worker<G>::hint_from(const Entry& entry) const {
  return entry.move && position_.is_pseudo_legal(entry.move) ? entry.move : Move{};
}

template <Game G>
inline void Worker<G>::extend_line(Frame* frame, Move move) {
  frame->line[0] = move;
  std::copy_n(frame[1].line.begin(), frame[1].line_length, frame->line.begin() + 1);
  frame->line_length = frame[1].line_length + 1;
}

}  // namespace gambeta::search
