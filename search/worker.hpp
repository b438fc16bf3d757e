#pragma once

#include <algorithm>
#include <array>
#include <atomic>
#include <functional>
#include <vector>

#include "search/contempt.hpp"
#include "search/history.hpp"
#include "search/mate_search.hpp"
#include "search/move_picker.hpp"
#include "search/repetitions.hpp"
#include "search/table_probe.hpp"
#include "search/techniques.hpp"
#include "search/time_budget.hpp"
#include "search/transposition_table.hpp"
#include "variants/game_of.hpp"

namespace gambeta::search {

/// Why a search speaks: an iteration has ended, or a long one is still running.
enum class Occasion : std::uint8_t { iteration, pulse };

/// What the threads of one search share.
struct Job {
  const Limits& limits;
  const Control& control;
  TranspositionTable& tt;
  SearchStyle style;
  Techniques uses;
  int multi_pv;
  Contempt contempt;
  /// Only the main thread touches these.
  TimeBudget budget;
  std::function<std::uint64_t()> total_nodes = {};
  std::function<void(Occasion, std::vector<Line>, int moves_left)> report = {};

  TableAccess tables = {};

  std::atomic<bool> finished = false;
};

/// One thread's search: its state, and the bookkeeping that every node shares. The search itself is in
/// iterative_deepening.hpp (the root), alpha_beta.hpp (a node), quiescence.hpp (a node beyond the horizon),
/// learning.hpp (the histories) and traps.hpp (play against a fallible opponent).
template <Game G>
class Worker {
 public:
  Worker(const GameOf<G>& game, const Evaluation& evaluation, bool is_main)
      : position_(game.position()),
        evaluator_(game.variant(), evaluation, max_ply + 1),
        is_main_(is_main),
        history_(position_.move_slots(), exposures * history_slots_) {
    // An evaluator allocates its caches when it is first used.
    evaluator_.evaluate(position_);
  }

  /// `before_root` holds the Zobrist keys of the game's earlier positions.
  void prepare(Job& job, const G& position, std::span<const Key> before_root);
  /// Deepens until the job is over, and gives the best lines.
  std::vector<Line> run();

  std::uint64_t nodes() const { return nodes_.load(std::memory_order_relaxed); }
  bool has_traps() const { return trap_nodes_ > 0; }
  std::uint64_t tb_hits() const { return tables_.hits(); }

 private:
  struct RootMove {
    Line line;
    std::uint64_t nodes = 0;
    /// Its line's score is less by this, for setting a worse trap than another move.
    int handicap = 0;
    Move move() const { return line.moves.front(); }
  };

  struct Scored {
    Move move;
    int score;
  };

  /// One ply of the search stack.
  struct Frame {
    int ply = 0;
    int static_eval = no_score;  ///< None under threat.
    int lazy_margin = 0;         ///< How far off `static_eval` may be, if it is lazy.
    int gain = 0;                ///< Of the move.
    Move move{};                 ///< None for a null move.
    int slot = 0;                ///< Of the move.
    int history_slot = 0;        ///< Of the move.
    int reduction = 0;           ///< In plies, while the move's search is a reduced one.
    int correction = 0;          ///< The part of `static_eval` that correction history gave.
    bool has_threats = false;    ///< Whether `threats` has been mapped for this node.
    int cut_offs = 0;            ///< At this ply, since the node two plies back began.
    Move excluded{};             ///< While the search asks whether this move is singular.
    HistoryScore* continuation = nullptr;
    Move killer{};
    int pv_length = 0;
    CellBytes threats;
    std::array<Move, max_ply + 1> pv;
  };

  /// The working state of one node of the main search.
  struct Node {
    Frame* frame;
    int depth;
    int alpha;
    int beta;
    bool cut_node;
    TTEntry tt = {};
    bool threatened = false;  ///< In check, or about to concede.
    bool improving = false;
    int best_score = -infinite_score;
    Move best_move{};
    int move_count = 0;
  };

  struct Candidate {
    Move move;
    bool quiet;
    int history;
    int extension = 0;
  };

  /// Move ordering: forcing moves by their victim and history, and quiet ones by history.
  struct Scorer {
    const Worker& worker;
    Frame* frame;

    int forcing(Move move) const { return 10 * worker.position_.gain(move) + worker.capture_history(move); }
    /// Call it before `quiet`.
    void prepare() const { worker.map_threats(frame); }
    int quiet(Move move) const {
      if constexpr (MapsThreats<G>) {
        return worker.quiet_history(frame, move) + worker.position_.quiet_hint(move, frame->threats);
      } else {
        return worker.quiet_history(frame, move) + worker.position_.quiet_hint(move);
      }
    }
    bool is_good_capture(Move move, bool gets_credit) const {
      const int credit = gets_credit ? forcing(move) * worker.style_.good_capture_credit / 1024 : 0;
      return worker.position_.see_ge(move, -worker.style_.good_capture_margin - credit);
    }
    void expect(Move move) const { worker.prefetch_after(move); }
  };
  using Picker = MovePicker<G, Scorer>;

  // iterative_deepening.hpp
  void list_root_moves();
  void aspiration_search(int pv_index, int depth);
  int search_root(int first, int depth, int alpha, int beta);
  int search_root_move(const Node& root, const RootMove& root_move);
  bool is_worth_deepening(int depth);
  bool settles_mate(MateSearch<G>& mate_search);
  void check_limits();
  int honest_score(const RootMove& root_move);
  std::vector<Line> best_lines();
  void report(Occasion occasion);

  // alpha_beta.hpp
  template <bool PvNode>
  int search(Frame* frame, int depth, int alpha, int beta, bool cut_node);
  void use_hindsight(Node& node);
  bool may_try_null_move(const Node& node, int estimate) const;
  int null_move_search(Node& node, int estimate);
  int probcut(Node& node);
  template <bool PvNode>
  void search_moves(Node& node);
  bool is_pruned_by_see(const Node& node, Move move, int margin) const;
  bool is_pruned_capture(const Node& node, const Candidate& candidate) const;
  bool is_pruned(const Node& node, Picker& picker, const Candidate& candidate) const;
  template <bool PvNode>
  bool test_singularity(Node& node, Candidate& candidate);
  template <bool PvNode>
  int reduction(const Node& node, const Candidate& candidate) const;
  template <bool PvNode>
  int search_move(Node& node, const Candidate& candidate);
  template <bool PvNode>
  int search_child(Frame* frame, Color mover, int depth, int alpha, int beta, bool cut_node);
  int reverse_futility_margin(int depth, bool improving) const;
  int futility_value(const Node& node, int depth) const;
  int base_reduction(const Node& node) const;

  // learning.hpp
  void map_threats(Frame* frame) const;
  int history_slot(const Frame* frame, Move move) const;
  int quiet_history(const Frame* frame, Move move) const;
  int capture_history(Move move) const;
  int corrected(Frame* frame, int evaluation) const;
  Corrections::Features features(const Frame* frame) const;
  int history_bonus(int depth) const;
  void update_quiet_history(const Frame* frame, int history_slot, int slot, int bonus);
  void update_continuations(const Frame* frame, int slot, int bonus);
  void update_histories(const Node& node, std::span<const Move> failures);
  void credit_last_move(const Node& node, bool is_surprise);
  void update_corrections(const Node& node, Bound bound);

  // traps.hpp
  bool weigh_traps();
  std::vector<Scored> best_of(Frame* frame, std::span<const Move> moves, int depth, int count);
  std::vector<Move> natural_moves(Frame* frame);
  int lure_of(Move move);

  // quiescence.hpp
  template <bool PvNode>
  int quiescence(Frame* frame, int plies_in, int alpha, int beta);

  /// A game that can guess the next key lets the TT's memory load while earlier moves are searched.
  void prefetch_after(Move move) const {
    if constexpr (GuessesKeys<G>) tt_->prefetch(position_.likely_key_after(move) ^ salt_);
  }

  /// Whether the opponent has just taken his last move back, and this side could do the same and repeat.
  bool can_repeat(const Frame* frame) const {
    if constexpr (GuessesKeys<G>) {
      const auto reversed = [](Move move) { return Move(move.to(), move.from()); };
      if (frame->ply < 4 || frame[-1].move != reversed(frame[-3].move) || !frame[-2].move) return false;
      const Move back = reversed(frame[-2].move);
      return position_.is_pseudo_legal(back) && position_.likely_key_after(back) == repetitions_.key_before(3);
    }
    return false;
  }

  void make(Frame* frame, Move move, typename G::Undo& undo) {
    frame->move = move;
    frame->gain = position_.gain(move);
    frame->slot = position_.move_slot(move);
    frame->history_slot = history_slot(frame, move);
    frame->continuation = history_.continuation(frame->slot);
    repetitions_.push(position_.key());
    position_.make(move, undo);
    evaluator_.push(undo);
    enter_node();
  }

  void unmake(Move move, const typename G::Undo& undo) {
    position_.unmake(move, undo);
    evaluator_.pop();
    repetitions_.pop();
  }

  Key table_key() const { return position_.table_key() ^ salt_; }

  void enter_node() {
    tt_->prefetch(table_key());
    count_node();
  }

  void count_node() {
    // Only this thread writes the count, so it needs no locked addition.
    nodes_.store(nodes() + 1, std::memory_order_relaxed);
    if (nodes() >= next_check_) check_limits();
  }

  int score_of(const Status& status, int ply) const {
    if (status.result == Result::draw) return job_->contempt.draw_score(position_.side_to_move());
    const int win = status.is_mate ? mate_score - ply : won_score;
    return status.result == win_for(position_.side_to_move()) ? win : -win;
  }

  /// The score if the node needs no search, else `no_score`.
  int terminal_score(Frame* frame, int& alpha, int& beta) {
    const int ply = frame->ply;
    frame->pv_length = 0;
    frame->has_threats = false;
    selective_depth_ = std::max(selective_depth_, ply);
    if (stopped_) return 0;
    if (const Status status = position_.status(); status.over()) return score_of(status, ply);
    if (repetitions_.is_repeated(position_.key(), position_.reversible_plies())) {
      return score_of(position_.status_on_repetition(), ply);
    }
    if (const Move move = winning_move(position_)) {
      frame->pv[frame->pv_length++] = move;
      return mate_score - ply - 1;
    }
    if (const int score = tables_.score(position_, ply); score != no_score) return score;
    if (ply >= max_ply - 1 || !move_stack_.has_room()) return evaluator_.evaluate(position_);

    // Upcoming repetition: a side that can repeat need not take less for the position.
    if (alpha < 0 && can_repeat(frame)) alpha = std::max(alpha, score_of(position_.status_on_repetition(), ply) - 1);

    // Mate distance pruning: no line from here can beat a mate that is already known nearer the root.
    alpha = std::max(alpha, ply - mate_score);
    beta = std::min(beta, mate_score - ply - 1);
    return alpha >= beta ? alpha : no_score;
  }

  /// Sets the frame's static evaluation, and says whether the evaluator had to be asked. If so, its answer goes in
  /// `tt`.
  bool find_static_eval(Frame* frame, TTEntry& tt, int low, int high) {
    const bool is_new = tt.static_eval == no_score;
    if (is_new) {
      if (evaluate_lazily(frame, low, high)) return false;
      history_.corrections.prefetch(features(frame));
      tt.static_eval = evaluator_.evaluate(position_);
    }
    frame->static_eval = corrected(frame, tt.static_eval);
    frame->lazy_margin = 0;
    return is_new;
  }

  /// Lazy evaluation. Evaluating is a large part of a node's cost, so it is spared where the parent's value and the
  /// move's gain put the node clearly at or below `low`, or at or above `high`.
  bool evaluate_lazily(Frame* frame, int low, int high) const {
    const Frame& parent = frame[-1];
    if (style_.lazy_margin == 0 || parent.static_eval == no_score || !uses_(Technique::lazy_evaluation)) return false;
    // The parent's value already counted part of the gain, as a threat.
    const int value = style_.tempo - parent.static_eval - parent.gain * 11 / 16;
    const int margin = parent.lazy_margin / 2 + style_.lazy_margin + parent.gain / 16;
    if (value + margin > low && value - margin < high) return false;
    frame->static_eval = std::clamp(value < high ? value : value - margin, -max_evaluation, max_evaluation);
    frame->lazy_margin = margin;
    frame->correction = 0;
    return true;
  }

  /// The TT move, unless it came from another position with the same tag.
  Move checked_tt_move(const TTEntry& tt) const {
    if (!tt.move || !position_.is_pseudo_legal(tt.move)) return {};
    prefetch_after(tt.move);
    return tt.move;
  }

  Candidate describe(Frame* frame, Move move) const {
    const bool quiet = !position_.is_forcing(move);
    if (quiet) map_threats(frame);
    return {move, quiet, quiet ? quiet_history(frame, move) : capture_history(move)};
  }

  static void update_pv(Frame* frame, Move move) {
    frame->pv[0] = move;
    std::copy_n(frame[1].pv.begin(), frame[1].pv_length, frame->pv.begin() + 1);
    frame->pv_length = frame[1].pv_length + 1;
  }

  /// A quiet move has a history for each way in which its two squares may be attacked.
  static constexpr int exposures = MapsThreats<G> ? 4 : 1;
  /// Frames before the root, so that looking back needs no test.
  static constexpr int frames_behind = 4;
  Frame* root_frame() { return &frames_[frames_behind]; }

  const G* root_ = nullptr;
  G position_;
  FullEvaluator<G> evaluator_;
  bool is_main_;
  int history_slots_ = position_.history_slots();
  Job* job_ = nullptr;
  TranspositionTable* tt_ = nullptr;
  SearchStyle style_;
  Techniques uses_;
  Key salt_ = 0;
  bool stopped_ = false;
  int root_depth_ = 0;
  int root_moves_left_ = 0;
  int selective_depth_ = 0;
  Milliseconds last_report_{0};
  /// The last iteration's best move and score, and for how many iterations that move has led.
  Move last_best_{};
  int last_score_ = 0;
  int stable_iterations_ = 0;
  /// No null move is tried before this ply, while one is being verified.
  int null_move_min_ply_ = 0;
  /// What weighing traps has cost so far, and what its next round is likely to, at this depth.
  std::uint64_t trap_nodes_ = 0;
  std::uint64_t next_trap_round_ = 0;
  int trap_depth_ = 0;
  std::uint64_t next_check_ = 0;
  std::uint64_t quiescence_start_ = 0;
  std::uint64_t mate_search_limit_ = 0;
  std::atomic<std::uint64_t> nodes_ = 0;
  std::vector<RootMove> root_moves_;
  Repetitions repetitions_;
  TableProbe<G> tables_;
  std::array<Frame, frames_behind + max_ply + 3> frames_;
  History history_;
  MoveStack<G> move_stack_;
};

}  // namespace gambeta::search
