#pragma once

#include <array>
#include <atomic>
#include <functional>
#include <vector>

#include "search/picker.hpp"
#include "search/repetitions.hpp"
#include "search/table.hpp"
#include "search/techniques.hpp"
#include "search/time_budget.hpp"

namespace gambeta::search {

/// Why a search speaks: an iteration has ended, or a long one is still running.
enum class Occasion : std::uint8_t { iteration, pulse };

/// What the threads of one search share.
struct Job {
  const Limits& limits;
  const Control& control;
  Table& table;
  Techniques uses;
  int lines;
  /// Only the leading thread touches these.
  TimeBudget budget;
  std::function<std::uint64_t()> total_nodes = {};
  std::function<void(Occasion, std::vector<Line>, int moves_left)> report = {};

  std::atomic<bool> finished = false;
};

/// One thread's search. Its members are defined in the files named below.
template <Game G>
class Worker {
 public:
  Worker(const G& position, const Weights& weights, bool leads)
      : position_(position), evaluator_(weights), leads_(leads) {
    // An evaluator allocates its caches when it is first used.
    evaluator_.evaluate(position_);
  }

  /// `before_root` holds the keys of the game's earlier positions.
  void prepare(Job& job, const G& position, std::span<const Key> before_root);
  /// Deepens until the job is over, and gives the best lines.
  std::vector<Line> run();

  std::uint64_t nodes() const { return nodes_.load(std::memory_order_relaxed); }

 private:
  /// What kind of node the parent expects.
  enum class Expect : std::uint8_t { cut, all };

  struct RootMove {
    Line line;
    std::uint64_t nodes = 0;
    Move move() const { return line.moves.front(); }
  };

  /// One ply of the present line.
  struct Frame {
    int ply = 0;
    int evaluation = no_score;  ///< None under threat.
    int doubt = 0;              ///< How far off the evaluation may be, if it is a guess.
    int gain = 0;               ///< Of the move.
    Move move{};                ///< None for a pass.
    typename History<G>::Sequels* sequels = nullptr;
    std::array<Move, 2> killers{};
    int line_length = 0;
    std::array<Move, max_ply + 1> line;
  };

  /// The working state of one node of the main search.
  struct Node {
    Frame* frame;
    int depth;
    int alpha;
    int beta;
    Expect expect;
    Entry entry = {};
    bool threatened = false;
    bool improving = false;
    int best_score = -infinite_score;
    Move best_move{};
    int move_count = 0;
  };

  struct Candidate {
    Move move;
    bool quiet;
    int merit;  ///< Of a quiet move.
  };

  /// Moves that were searched and found wanting. Those past the capacity go unpunished.
  struct Failures {
    std::array<Move, 32> moves;
    int count = 0;
  };

  struct Ranker {
    const Worker& worker;
    const Frame* frame;

    int forcing(Move move) const;
    int quiet(Move move) const;
    bool is_sound(Move move) const;
  };
  using MovePicker = Picker<G, Ranker>;

  // deepening.hpp
  void list_root_moves();
  void search_line(int index, int depth);
  int search_root(int first, int depth, int alpha, int beta);
  int search_root_move(const Node& root, Move move);
  bool is_worth_deepening(int depth);
  std::vector<Line> best_lines() const;
  void report(Occasion occasion);

  // alpha_beta.hpp
  template <bool Principal>
  int search(Frame* frame, int depth, int alpha, int beta, Expect expect);
  template <bool Principal>
  void search_moves(Node& node);
  template <bool Principal>
  int search_move(Node& node, const Candidate& candidate);
  /// Searches the position after a move, and gives its score for the mover.
  template <bool Principal>
  int search_reply(Frame* frame, Color mover, int depth, int alpha, int beta, Expect expect);

  // pruning.hpp
  int try_to_prune(Node& node);
  int try_null_move(Node& node, int estimate);
  static int reverse_futility_margin(int depth, bool improving);
  static int futility_hope(const Node& node, int depth);
  bool gives_up_harmless_moves(Node& node) const;
  static int base_reduction(const Node& node);
  bool is_futile(const Node& node, MovePicker& picker, const Candidate& candidate) const;
  template <bool Principal>
  int reduction_for(const Node& node, const Candidate& candidate) const;

  // quiescence.hpp
  template <bool Principal>
  int quiesce(Frame* frame, int plies_in, int alpha, int beta);

  // judging.hpp
  bool guess(Frame* frame, int low, int high) const;
  bool judge(Frame* frame, Entry& entry, int low, int high);

  // learning.hpp
  int quiet_merit(const Frame* frame, Move move) const;
  Candidate describe(const Frame* frame, Move move) const;
  void reward(const Frame* frame, Move move, int bonus);
  void learn_from_best(const Node& node, const Failures& failures);

  // node.hpp
  void make(Frame* frame, Move move, typename G::Undo& undo);
  void unmake(Move move, const typename G::Undo& undo);
  void count_node();
  void check_limits();
  int score_of(const Status& status, int ply) const;
  /// The score if the node needs no search, else `no_score`.
  int settle(Frame* frame, int& alpha, int& beta);
  /// The entry's move, unless it came from another position with the same tag.
  Move hint_from(const Entry& entry) const;
  static void extend_line(Frame* frame, Move move);

  /// Frames before the root, so that looking back needs no test.
  static constexpr int frames_behind = 4;
  Frame* root_frame() { return &frames_[frames_behind]; }

  G position_;
  typename G::Evaluator evaluator_;
  bool leads_;
  Job* job_ = nullptr;
  Table* table_ = nullptr;
  Techniques uses_;
  bool stopped_ = false;
  int root_depth_ = 0;
  int root_moves_left_ = 0;
  int selective_depth_ = 0;
  Milliseconds last_report_{0};
  /// The last iteration's best move and score, and for how many iterations that move has led.
  Move last_best_{};
  int last_score_ = 0;
  int steady_iterations_ = 0;
  /// No null move is tried before this ply, while one is being verified.
  int first_passing_ply_ = 0;
  std::uint64_t next_check_ = 0;
  std::uint64_t quiescence_start_ = 0;
  std::atomic<std::uint64_t> nodes_ = 0;
  std::vector<RootMove> root_moves_;
  Repetitions repetitions_;
  std::array<Frame, frames_behind + max_ply + 3> frames_;
  History<G> history_;
  MoveStack<G> move_stack_;
};

}  // namespace gambeta::search
