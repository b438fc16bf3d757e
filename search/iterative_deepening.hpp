#pragma once

#include <algorithm>
#include <limits>
#include <utility>

#include "search/worker.hpp"

// Iterative deepening, aspiration windows and the root.
namespace gambeta::search {

template <Game G>
void Worker<G>::prepare(Job& job, const G& position, std::span<const Key> before_root) {
  job_ = &job;
  tt_ = &job.tt;
  style_ = job.style;
  uses_ = job.uses;
  root_ = &position;
  position_ = position;
  evaluator_.reset();
  evaluator_.set_gap(job.contempt.white_gap());
  // Corrections to values that leant another way would mislead.
  if (std::exchange(salt_, job.contempt.salt()) != job.contempt.salt()) history_.corrections.clear();
  if constexpr (requires { position_.start_search(); }) position_.start_search();
  repetitions_.reset(before_root.last(std::min<std::size_t>(before_root.size(), position.reversible_plies())),
                     position.key(), position.occurrences_to_draw());
  tables_.reset(job.tables);
  stopped_ = false;
  nodes_ = 0;
  next_check_ = 0;
  trap_nodes_ = 0;
  trap_depth_ = style_.trap_depth;
  next_trap_round_ = std::uint64_t{800} << trap_depth_;
  last_best_ = {};
  last_report_ = {};
  for (int index = 0; index < std::ssize(frames_); ++index) {
    Frame& frame = frames_[index];
    frame.ply = index - frames_behind;
    frame.static_eval = no_score;
    frame.killer = {};
    frame.cut_offs = 0;
    frame.has_threats = false;
    frame.slot = history_.no_slot();
    frame.continuation = history_.continuation(frame.slot);
  }
}

template <Game G>
void Worker<G>::list_root_moves() {
  Frame* const frame = root_frame();
  const int evaluation = evaluator_.evaluate(position_);
  frame->static_eval = position_.under_threat() ? no_score : corrected(frame, evaluation);

  // The order matters if time runs out before the first iteration ends.
  const Move winning = winning_move(position_);
  const Move tt_move = winning ? winning : tt_->probe(table_key(), 0).move;
  const Scorer scorer{*this, frame};
  scorer.prepare();
  const auto rank = [&](Move move) {
    constexpr int tier = 1 << 24;
    if (move == tt_move) return 3 * tier;
    if (position_.under_threat() && !may_parry(position_, move)) return -2 * tier;
    if (!position_.is_forcing(move)) return scorer.quiet(move);
    return scorer.forcing(move) + (scorer.is_good_capture(move, true) ? tier : -tier);
  };
  std::vector<std::uint32_t> allowed;
  for (const Move move : job_->limits.root_moves) allowed.push_back(move.bits());
  std::ranges::sort(allowed);
  std::vector<std::pair<int, std::uint32_t>> ranked;
  Move* const first = move_stack_.scratch.data();
  for (const Move move : std::span(first, position_.generate_legal(first))) {
    if (allowed.empty() || std::ranges::binary_search(allowed, move.bits())) {
      ranked.emplace_back(rank(move), move.bits());
    }
  }
  std::sort(ranked.begin(), ranked.end(), std::greater<>());
  root_moves_.clear();
  for (const auto& [place, bits] : ranked) {
    root_moves_.push_back({.line = {.score = evaluation, .moves = {Move::from_bits(bits)}}});
  }
}

template <Game G>
std::vector<Line> Worker<G>::run() {
  list_root_moves();
  if (root_moves_.empty()) {
    const Status status = position_.status();
    const Status ending = status.over() ? status : position_.status_without_moves();
    return {{.score = ending.result == Result::draw ? 0 : score_of(ending, 0)}};
  }
  const int lines = std::min(job_->multi_pv, static_cast<int>(root_moves_.size()));
  const int last_depth = is_main_ ? std::clamp(job_->limits.depth.value_or(max_depth), 1, max_depth) : max_depth;
  std::optional<MateSearch<G>> mate_search;
  if (is_main_ && job_->limits.mate) {
    std::vector<Move> moves;
    for (const RootMove& root_move : root_moves_) moves.push_back(root_move.move());
    mate_search.emplace(position_, repetitions_, moves, [this] {
      count_node();
      return !stopped_ && nodes() < mate_search_limit_;
    });
  }
  for (root_depth_ = 1; root_depth_ <= last_depth; ++root_depth_) {
    tables_.refresh(is_main_);
    for (int index = 0; index < lines && !stopped_; ++index) aspiration_search(index, root_depth_);
    if (stopped_) break;
    std::stable_sort(root_moves_.begin(), root_moves_.begin() + lines,
                     [](const RootMove& a, const RootMove& b) { return a.line.score > b.line.score; });
    if (!is_main_) continue;
    if (mate_search && settles_mate(*mate_search)) break;
    if (root_depth_ == last_depth || !is_worth_deepening(root_depth_)) break;
    report(Occasion::iteration);
    if (!mate_search && weigh_traps()) aspiration_search(0, root_depth_);
  }
  return best_lines();
}

/// Finds the best of the moves from `pv_index` on, in a window that widens until it holds the score, and puts it there.
template <Game G>
void Worker<G>::aspiration_search(int pv_index, int depth) {
  const int expected = root_moves_[pv_index].line.score;
  int window =
      depth < 4 || is_decided(expected) ? 2 * infinite_score : style_.aspiration_window + std::abs(expected) / 16;
  int alpha = std::max(expected - window, -infinite_score);
  int beta = std::min(expected + window, infinite_score);
  selective_depth_ = 0;
  // A move that keeps failing high is clearly good, and is confirmed at less depth.
  for (int failed_high = 0;; window += window / 2) {
    const int score = search_root(pv_index, std::max(1, depth - failed_high), alpha, beta);
    if (stopped_ || (score > alpha && score < beta)) return;
    if (score <= alpha) {
      beta = (alpha + beta) / 2;
      alpha = is_decided(score) ? -infinite_score : std::max(score - window, -infinite_score);
      failed_high = 0;
    } else {
      beta = is_decided(score) ? infinite_score : std::min(score + window, infinite_score);
      failed_high = is_decided(score) ? 0 : std::min(failed_high + 1, 3);
    }
  }
}

template <Game G>
int Worker<G>::search_root_move(const Node& root, const RootMove& root_move) {
  Node node = root;
  node.alpha = shifted(root.alpha, root_move.handicap);
  node.beta = shifted(root.beta, root_move.handicap);
  return shifted(search_move<true>(node, describe(root.frame, root_move.move())), -root_move.handicap);
}

template <Game G>
int Worker<G>::search_root(int first, int depth, int alpha, int beta) {
  Frame* const frame = root_frame();
  Node node{.frame = frame, .depth = depth, .alpha = alpha, .beta = beta, .cut_node = false, .improving = true};
  node.tt.tt_pv = true;
  const auto best = root_moves_.begin() + first;
  for (auto root_move = best; root_move != root_moves_.end() && node.best_score < beta; ++root_move) {
    const Move move = root_move->move();
    const std::uint64_t nodes_before = nodes();
    ++node.move_count;
    root_moves_left_ = static_cast<int>(root_moves_.end() - root_move);
    const int score = search_root_move(node, *root_move);
    root_move->nodes += nodes() - nodes_before;
    if (stopped_) break;

    node.best_score = std::max(node.best_score, score);
    if (score <= node.alpha) continue;
    node.alpha = score;
    update_pv(frame, move);
    // A fail-high's line is cut short, so a move that was best already keeps its last whole one.
    if (score >= beta && root_move == best) break;
    root_move->line = {.depth = root_depth_,
                       .selective_depth = selective_depth_,
                       .score = score,
                       .bound = score >= beta ? Bound::lower : Bound::exact,
                       .moves = {frame->pv.begin(), frame->pv.begin() + frame->pv_length}};
    std::rotate(best, root_move, root_move + 1);
  }
  return node.best_score;
}

/// Alpha-beta finds most mates sooner, and only the exact search can show that there is none, so the two take turns.
template <Game G>
bool Worker<G>::settles_mate(MateSearch<G>& mate_search) {
  using Answer = typename MateSearch<G>::Answer;
  const int moves = *job_->limits.mate;
  const int score = root_moves_.front().line.score;
  if (const std::optional<int> found = mate_in(score); found && std::abs(*found) <= moves) return true;
  if (tables_.covers_moves(position_) && !may_hide_mate(score, moves)) return true;
  const bool is_last_turn = root_depth_ == max_depth || job_->limits.mate_only;
  mate_search_limit_ = is_last_turn ? std::numeric_limits<std::uint64_t>::max() : 2 * nodes() + 10'000;
  const Answer answer = mate_search.attempt(moves);
  if (answer == Answer::yes) {
    const auto key = std::ranges::find(root_moves_, mate_search.line().front(), &RootMove::move);
    key->line = {std::max(root_depth_, mate_search.plies()), mate_search.plies(), mate_search.score(), Bound::exact,
                 mate_search.line()};
    std::rotate(root_moves_.begin(), key, key + 1);
  }
  return answer != Answer::unknown;
}

template <Game G>
bool Worker<G>::is_worth_deepening(int depth) {
  const RootMove& best = root_moves_.front();
  const std::optional<int> mate = mate_in(best.line.score);
  // Every move has its exact value after the first iteration.
  if (tables_.covers_moves(position_) && !job_->limits.mate) return false;
  if (job_->limits.enough_nodes && nodes() >= *job_->limits.enough_nodes) return false;
  if (job_->budget.is_on_clock()) {
    if (root_moves_.size() == 1 && depth >= 4) return false;
    if (mate && depth >= 4 * std::abs(*mate) + 4) return false;
  }
  stable_iterations_ = best.move() == last_best_ ? stable_iterations_ + 1 : 0;
  const double need = time_needed(uses_, stable_iterations_, last_score_ - best.line.score,
                                  static_cast<double>(best.nodes) / static_cast<double>(nodes() - trap_nodes_));
  last_best_ = best.move();
  last_score_ = best.line.score;
  return !job_->budget.has_had_enough(depth >= 4 ? need : 1.0);
}

template <Game G>
void Worker<G>::check_limits() {
  constexpr std::uint64_t nodes_between_checks = 256;
  std::uint64_t until_next = nodes_between_checks;
  if (is_main_) {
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

/// Contempt chooses the move, but is not reported. What the gap added is told from the line's last position.
template <Game G>
int Worker<G>::honest_score(const RootMove& root_move) {
  const Contempt& contempt = job_->contempt;
  const int score = shifted(root_move.line.score, root_move.handicap);
  if (score == -contempt.draw_cost) return 0;
  if constexpr (Forecasts<G>) {
    if (!contempt.is_gap_assumed) return score;
    G end = *root_;
    typename G::Undo undo;
    for (const Move move : root_move.line.moves) end.make(move, undo);
    if (end.status().over()) return score;
    evaluator_.set_gap(0);
    const int honest = evaluator_.evaluate(end);
    evaluator_.set_gap(contempt.white_gap());
    const int change = honest - evaluator_.evaluate(end);
    return shifted(score, end.side_to_move() == contempt.side ? change : -change);
  }
  return score;
}

template <Game G>
std::vector<Line> Worker<G>::best_lines() {
  std::vector<Line> lines;
  for (const RootMove& root_move : root_moves_) {
    if (std::ssize(lines) == job_->multi_pv || (!lines.empty() && root_move.line.depth == 0)) break;
    Line& line = lines.emplace_back(root_move.line);
    line.score = honest_score(root_move);
    tables_.extend(*root_, line.moves);
  }
  return lines;
}

template <Game G>
void Worker<G>::report(Occasion occasion) {
  last_report_ = job_->budget.elapsed();
  job_->report(occasion, best_lines(), occasion == Occasion::pulse ? root_moves_left_ : 0);
}

}  // namespace gambeta::search
