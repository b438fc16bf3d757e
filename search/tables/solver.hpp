#pragma once

#include <atomic>
#include <cassert>
#include <thread>

#include "search/tables/prober.hpp"

namespace gambeta::tables {

/// Solves one ending a short step at a time, so that its caller can stop, or show progress.
class AnySolver {
 public:
  virtual ~AnySolver() = default;
  /// Gives the table once it is whole, and null until then.
  virtual std::unique_ptr<TableInMemory> step() = 0;
  /// The distance in plies that the work has reached, and the share of the positions that it has started on.
  virtual int plies() const = 0;
  virtual double share() const = 0;
};

/// Retrograde analysis, by the game's own moves. Each position first counts its moves that stay in the table, and looks
/// up the rest. Then values spread back from the mates, one ply at a time. A pawn never goes back, so its moves count
/// as leaving, and the slices with the most advanced pawns are solved first.
template <Solvable G>
class Solver final : public AnySolver {
 public:
  /// `finder` must have the tables of the endings that this one leads to.
  Solver(const G& model, const TableRules& rules, const Ending& ending, const TableFinder& finder, int threads)
      : rules_(rules),
        table_(std::make_unique<TableInMemory>(Layout(rules, ending))),
        layout_(table_->layout),
        open_moves_(layout_.size()),
        step_size_(threads == 1 ? 1 << 12 : 1 << 18) {
    const TableFinder with_own = [&own = *table_, finder](const Ending& sought) {
      return sought == own.layout.ending() ? &own : finder(sought);
    };
    for (int thread = 0; thread < threads; ++thread) hands_.push_back(std::make_unique<Hand>(*this, model, with_own));
    list_stages();
  }

  std::unique_ptr<TableInMemory> step() override {
    const std::vector<Index>& slices = stages_.rbegin()->second;
    const auto index_in_stage = [&](std::size_t at) {
      return slices[at / layout_.slice_size()] + at % layout_.slice_size();
    };
    const std::size_t stage_size = slices.size() * layout_.slice_size();
    if (phase_ == Phase::counting) {
      if (share_out(stage_size, [&](Hand& hand, std::size_t at) { hand.count_moves(index_in_stage(at)); })) {
        phase_ = Phase::spreading;
        plies_ = 0;
        take_frontier();
      }
    } else if (phase_ == Phase::spreading) {
      if (!share_out(frontier_.size(), [&](Hand& hand, std::size_t at) { hand.spread(frontier_[at]); })) return nullptr;
      ++plies_;
      if (!take_frontier()) phase_ = Phase::closing;
    } else if (close(slices)) {
      started_ += stage_size;
      stages_.erase(stages_.rbegin()->first);
      phase_ = Phase::counting;
    }
    return stages_.empty() ? std::move(table_) : nullptr;
  }

  int plies() const override { return plies_; }
  double share() const override {
    if (stages_.empty()) return 1;
    const std::size_t in_stage =
        phase_ == Phase::counting ? cursor_ : stages_.rbegin()->second.size() * layout_.slice_size();
    return static_cast<double>(started_ + in_stage) / layout_.size();
  }

 private:
  enum class Phase : std::uint8_t { counting, spreading, closing };

  // `open_moves_` has the moves of a position that are not yet known to lose, or one of these.
  static constexpr std::uint8_t settled = 0;
  static constexpr std::uint8_t illegal = 255;
  static constexpr std::uint8_t not_counted = 254;  ///< It cannot lose, or it waits for its distance to be reached.

  /// One thread's position and findings.
  class Hand {
   public:
    Hand(Solver& solver, const G& model, const TableFinder& finder)
        : solver_(solver),
          layout_(solver.layout_),
          ending_(layout_.ending()),
          position_(first_setup(), model),
          prober_(solver.rules_, finder) {
      for (int man = ending_.pawns(); man < ending_.size; ++man) {
        for (int turn = 0; turn < std::ssize(layout_.turns()); ++turn) add_mover(man, turn);
      }
    }

    void count_moves(Index index) {
      std::atomic<std::uint8_t>& open = solver_.open_moves_[index];
      const Squares squares = layout_.squares_at(index);
      const Layout::Turn turn = layout_.turns()[layout_.turn_at(index)];
      open.store(illegal, std::memory_order_relaxed);
      if (!is_possible(squares)) return;
      arrange(squares, turn);
      if (position_.exposer(~turn.side) != Square::none) return;

      MoveBuffer<Prober<G>::max_moves> moves;
      const std::span legal(moves.data(), position_.generate_legal(moves.data()));
      Value& value = solver_.table_->values[index];
      if (!legal.empty() && position_.status().over()) return open.store(settled, std::memory_order_relaxed);
      value = Value::stuck();
      int staying = 0;
      for (const Move move : legal) {
        if (stays(move, turn.side)) {
          ++staying;
        } else {
          value = std::max(value, prober_.probe_move(position_, move).value());
        }
      }
      assert(staying < not_counted);
      const bool may_lose = staying > 0 && value < Value();
      open.store(may_lose ? staying : not_counted, std::memory_order_relaxed);
      if (!may_lose && !value.is_draw()) schedule(index, legal.empty() ? 0 : value.plies());
    }

    /// Passes a position's value to those from which one move leads to it.
    void spread(Index index) {
      const Squares squares = layout_.squares_at(index);
      const Value value = solver_.table_->values[index];
      for (Mover& mover : movers_[layout_.turn_at(index)]) {
        const Square to = squares[mover.man];
        Squares before = squares;
        for (Origin& origin : mover.origins[square_number(to)]) {
          before[mover.man] = origin.from;
          const Index earlier = layout_.index_of(before, mover.turn);
          const std::uint8_t open = solver_.open_moves_[earlier].load(std::memory_order_relaxed);
          if (open == settled || open == illegal || (open == not_counted && value.is_win())) continue;
          if (!confirm(before, mover, origin, to)) continue;
          learn(earlier, value == Value::stuck() ? value_of_last_move(before, mover, to) : value.a_ply_earlier());
        }
      }
    }

    /// By distance: the positions whose value will be known once the work gets that far.
    std::vector<std::vector<std::pair<Index, bool>>> scheduled;

   private:
    /// A square from which a man may have come.
    struct Origin {
      Square from;
      /// What the game said when no other man was near.
      std::optional<bool> is_open_move = {};
    };
    /// A man that may have made the last move, and the turn before it.
    struct Mover {
      int man;
      int turn;
      std::array<std::vector<Origin>, square_numbers> origins = {};
    };

    royal::Setup first_setup() {
      royal::Setup setup;
      for (int man = 0; man < ending_.size; ++man) {
        standing_[man] = square_at(man % solver_.rules_.game.files, man / solver_.rules_.game.files);
        setup.pieces.push_back({ending_.men[man], standing_[man]});
      }
      return setup;
    }

    /// The candidates are every square in reach on an empty board; `confirm` has the last word.
    void add_mover(int man, int turn) {
      const royal::Ruleset& game = solver_.rules_.game;
      const auto [side, power] = layout_.turns()[turn];
      const Kind kind = royal::kind_of(ending_.men[man]);
      const Kind acting = game.piece(kind).imitates ? power : kind;
      const int next_turn = layout_.find_turn(~side, acting);
      if (royal::color_of(ending_.men[man]) != side || next_turn < 0) return;
      Mover& mover = movers_[next_turn].emplace_back(Mover{man, turn});
      const int sign = side == Color::white ? 1 : -1;
      for (int number = 0; number < game.files * game.ranks; ++number) {
        std::vector<Origin>& origins =
            mover.origins[square_number(square_at(number % game.files, number / game.files))];
        for (const Stride& stride : game.strides[acting]) {
          for (int leaps = 1; leaps <= stride.range && stride.moves; ++leaps) {
            const int file = number % game.files - sign * leaps * stride.files;
            const int rank = number / game.files - sign * leaps * stride.ranks;
            if (file < 0 || file >= game.files || rank < 0 || rank >= game.ranks) break;
            if (std::ranges::count(origins, square_at(file, rank), &Origin::from) == 0)
              origins.push_back({square_at(file, rank)});
          }
        }
      }
    }

    bool is_possible(const Squares& squares) const {
      const royal::Ruleset& game = solver_.rules_.game;
      for (int man = 0; man < ending_.size; ++man) {
        if (std::find(squares.begin(), squares.begin() + man, squares[man]) != squares.begin() + man) return false;
        const Color color = royal::color_of(ending_.men[man]);
        if (royal::kind_of(ending_.men[man]) == Kind::pawn && !game.may_hold_pawn(color, squares[man])) return false;
      }
      return true;
    }

    void arrange(const Squares& squares, Layout::Turn turn) {
      std::array<Move, max_men> shifts;
      std::size_t count = 0;
      for (int man = 0; man < ending_.size; ++man) {
        if (standing_[man] != squares[man]) shifts[count++] = {standing_[man], squares[man]};
      }
      standing_ = squares;
      ByColor<Kind> power;
      power[turn.side] = turn.power;
      position_.rearrange({shifts.data(), count}, turn.side, power);
    }

    bool stays(Move move, Color side) const {
      return position_.board().is_empty(move.to()) && move.detail() == 0 &&
             royal::kind_of(position_.board()[move.from()]) != Kind::pawn &&
             layout_.find_turn(~side, position_.power_handed_over(move)) >= 0;
    }

    /// Asks the game for the forward move. Both positions are legal, so a pseudo-legal move between them is legal too.
    /// Only a man within the rectangle that a move spans can affect it, so without one the answer is remembered.
    bool confirm(const Squares& before, const Mover& mover, Origin& origin, Square to) {
      const auto is_between = [](int a, int middle, int b) { return (middle - a) * (middle - b) <= 0; };
      int within = 0;
      for (int man = 0; man < ending_.size; ++man) {
        within += static_cast<int>(royal::both(is_between(file_of(origin.from), file_of(before[man]), file_of(to)),
                                               is_between(rank_of(origin.from), rank_of(before[man]), rank_of(to))));
      }
      if (within == 1 && origin.is_open_move) return *origin.is_open_move;
      arrange(before, layout_.turns()[mover.turn]);
      const bool is_move = position_.is_pseudo_legal({origin.from, to});
      if (within == 1) origin.is_open_move = is_move;
      return is_move;
    }

    /// Of a move that leaves the opponent with none.
    Value value_of_last_move(const Squares& before, const Mover& mover, Square to) {
      arrange(before, layout_.turns()[mover.turn]);
      return prober_.probe_move(position_, {before[mover.man], to}).value();
    }

    void learn(Index index, Value by_move) {
      std::atomic<std::uint8_t>& open = solver_.open_moves_[index];
      if (by_move.is_win()) {
        if (open.exchange(settled, std::memory_order_relaxed) == settled) return;
        solver_.table_->values[index] = by_move;
        schedule(index, by_move.plies(), true);
      } else if (by_move.is_loss() && open.load(std::memory_order_relaxed) != not_counted && count_down(open)) {
        Value& value = solver_.table_->values[index];
        value = std::max(value, by_move);
        schedule(index, value.plies(), true);
      }
    }

    /// Says whether this was the last open move. Another thread may meanwhile have found a win.
    static bool count_down(std::atomic<std::uint8_t>& open) {
      std::uint8_t left = open.load(std::memory_order_relaxed);
      while (left != settled && !open.compare_exchange_weak(left, left - 1, std::memory_order_relaxed)) {
      }
      return left == 1;
    }

    /// A value that is not `certain` may yet give way to a quicker win.
    void schedule(Index index, int plies, bool certain = false) {
      if (std::ssize(scheduled) <= plies) scheduled.resize(plies + 1);
      scheduled[plies].emplace_back(index, certain);
    }

    Solver& solver_;
    const Layout& layout_;
    const Ending& ending_;
    Squares standing_{};
    G position_;
    Prober<G> prober_;
    /// By the turn after the move.
    std::array<std::vector<Mover>, 4> movers_;
  };

  void list_stages() {
    for (Index slice = 0; slice < layout_.size(); slice += layout_.slice_size()) {
      int advance = 0;
      for (int man = 0; man < layout_.ending().pawns(); ++man) {
        advance +=
            rules_.game.relative_rank(royal::color_of(layout_.ending().men[man]), layout_.squares_at(slice)[man]);
      }
      stages_[advance].push_back(slice);
    }
  }

  /// Does the next part of `count` pieces of work on every thread, and says whether that was the last.
  template <class Work>
  bool share_out(std::size_t count, Work work) {
    constexpr std::size_t batch = 1024;
    const std::size_t end = std::min(count, cursor_ + step_size_);
    std::atomic<std::size_t> next = cursor_;
    const auto run = [&](Hand& hand) {
      for (std::size_t first = 0; (first = next.fetch_add(batch)) < end;) {
        for (std::size_t at = first; at < std::min(first + batch, end); ++at) work(hand, at);
      }
    };
    std::vector<std::thread> helpers;
    for (std::size_t hand = 1; hand < hands_.size() && end - cursor_ > hand * batch; ++hand) {
      helpers.emplace_back(run, std::ref(*hands_[hand]));
    }
    run(*hands_.front());
    for (std::thread& helper : helpers) helper.join();
    cursor_ = end == count ? 0 : end;
    return end == count;
  }

  /// Gathers the positions at the present distance, and says whether any are left at this one or beyond.
  bool take_frontier() {
    frontier_.clear();
    bool any_left = false;
    for (const auto& hand : hands_) {
      if (std::ssize(hand->scheduled) <= plies_) continue;
      any_left = true;
      for (const auto& [index, certain] : std::exchange(hand->scheduled[plies_], {})) {
        if (open_moves_[index].exchange(settled, std::memory_order_relaxed) != settled || certain)
          frontier_.push_back(index);
      }
    }
    return any_left;
  }

  /// Whatever is still open is a draw. Says whether the stage is done.
  bool close(const std::vector<Index>& slices) {
    const std::size_t count = slices.size() * layout_.slice_size();
    const std::size_t end = std::min(count, cursor_ + 16 * step_size_);
    for (; cursor_ < end; ++cursor_) {
      const Index index = slices[cursor_ / layout_.slice_size()] + cursor_ % layout_.slice_size();
      const std::uint8_t open = open_moves_[index].load(std::memory_order_relaxed);
      Value& value = table_->values[index];
      // Repeating the last value costs the least to store.
      if (open == illegal) value = index == 0 ? Value() : table_->values[index - 1];
      if (open != illegal && open != settled) value = Value();
      if (open != illegal && value != Value::stuck()) tally(index, value);
    }
    if (end < count) return false;
    cursor_ = 0;
    for (const auto& hand : hands_) hand->scheduled.clear();
    return true;
  }

  void tally(Index index, Value value) {
    const Color side = layout_.turns()[layout_.turn_at(index)].side;
    Summary::Outcomes& outcomes = table_->summary.outcomes[side];
    ++(value.is_win() ? outcomes.wins : value.is_loss() ? outcomes.losses : outcomes.draws);
    Summary::Longest& longest = table_->summary.longest[side];
    const auto plies = static_cast<std::uint32_t>(value.plies());
    if (value.is_win() && plies > longest.plies) longest = {plies, index};
  }

  const TableRules& rules_;
  std::unique_ptr<TableInMemory> table_;
  const Layout& layout_;
  std::vector<std::atomic<std::uint8_t>> open_moves_;
  std::size_t step_size_;
  std::vector<std::unique_ptr<Hand>> hands_;
  /// The first index of each slice, by how far its pawns have come.
  std::map<int, std::vector<Index>> stages_;
  std::vector<Index> frontier_;
  Phase phase_ = Phase::counting;
  std::size_t cursor_ = 0;
  std::size_t started_ = 0;
  int plies_ = 0;
};

}  // namespace gambeta::tables
