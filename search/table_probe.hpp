#pragma once

#include <atomic>
#include <optional>
#include <utility>

#include "search/score.hpp"
#include "search/tables/tablebase.hpp"

namespace gambeta::search {

/// The endgame tables that one search may use.
struct TableAccess {
  std::shared_ptr<tables::Tablebase> base = {};
  int most_men = 0;
  bool built_in = false;
  /// Solves the built-in tables, if the search has come to be worth it. Only the main thread calls it.
  std::function<void()> solve_if_earned = {};
};

/// Only a mate that comes before the fifty-move rule can is scored as a mate.
constexpr int table_score(tables::Value value, int ply, int plies_in_hand) {
  if (value.is_draw()) return 0;
  const bool is_sure = value.plies() <= plies_in_hand && mate_score - ply - value.plies() >= slowest_mate + max_ply;
  const int win = (is_sure ? mate_score : long_win_score) - ply - value.plies();
  return value.is_win() ? win : -win;
}

/// Whether a table's score leaves open, because of the fifty-move rule, that either side mates within so many moves.
constexpr bool may_hide_mate(int score, int moves) {
  return !mate_in(score) && long_win_score - (score < 0 ? -score : score) <= 2 * moves;
}

/// One thread's use of the endgame tables. In a game that has none, it does nothing.
template <Game G>
class TableProbe {
 public:
  void reset(const TableAccess& /*access*/) {}
  void refresh(bool /*is_main*/) {}
  static std::uint64_t hits() { return 0; }
  static int score(G& /*position*/, int /*ply*/) { return no_score; }
  static bool covers_moves(G& /*position*/) { return false; }
  static void extend(const G& /*root*/, std::vector<Move>& /*line*/) {}
};

template <tables::Solvable G>
class TableProbe<G> {
 public:
  void reset(const TableAccess& access) {
    prober_.reset();
    access_ = access;
    hits_ = 0;
  }

  /// Call it before each iteration: a prober remembers which tables were missing.
  void refresh(bool is_main) {
    if (access_.most_men == 0) return;
    if (is_main) access_.solve_if_earned();
    const int solved = access_.base->solved_count();
    if (std::exchange(solved_count_, solved) == solved && prober_) return;
    prober_.emplace(access_.base->rules(),
                    [this](const tables::Ending& ending) { return access_.base->find(ending, access_.built_in); });
  }

  std::uint64_t hits() const { return hits_.load(std::memory_order_relaxed); }

  /// `no_score` if no table has the position.
  int score(G& position, int ply) { return is_in_range(position) ? probe(position, ply) : no_score; }

  bool covers_moves(G& position) { return is_in_range(position) && prober_->look_ahead(position).has_value(); }

  /// Carries a line that ends in a won table position on to the mate.
  void extend(const G& root, std::vector<Move>& line) {
    if (!prober_) return;
    G position = root;
    typename G::Undo undo;
    for (const Move move : line) position.make(move, undo);
    while (std::ssize(line) < max_ply && is_in_range(position) && !position.status().over()) {
      Move best{};
      const std::optional<tables::Value> value = prober_->look_ahead(position, &best);
      // Some match runners take a level score with a line of one move for a drawn game.
      if (!value || !best || (value->is_draw() && line.size() > 1)) return;
      position.make(line.emplace_back(best), undo);
    }
  }

 private:
  bool is_in_range(const G& position) const { return tables::count_men(position) <= access_.most_men; }

  [[gnu::noinline]] int probe(G& position, int ply) {
    const std::optional<tables::Value> value = prober_->probe(position);
    if (!value) return no_score;
    hits_.store(hits() + 1, std::memory_order_relaxed);
    return table_score(*value, ply, tables::plies_in_hand(access_.base->rules(), position));
  }

  TableAccess access_;
  std::optional<tables::Prober<G>> prober_;
  int solved_count_ = 0;
  std::atomic<std::uint64_t> hits_ = 0;
};

}  // namespace gambeta::search
