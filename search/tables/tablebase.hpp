#pragma once

#include <atomic>
#include <functional>
#include <map>
#include <memory>
#include <mutex>
#include <optional>

#include "search/tables/prober.hpp"
#include "variants/any_game.hpp"

namespace gambeta::tables {

class AnySolver;

/// What the tables say of a position and of each of its moves.
struct Verdict {
  struct Choice {
    Move move;
    Value value;
  };

  Value value;
  /// Best first.
  std::vector<Choice> choices;
  /// The plies left before the fifty-move rule, if no capture or pawn's move comes.
  int plies_in_hand;
  Color mover;

  /// `value`, or that of a choice, in words: "White mates in 23", "Draw".
  Message words(Value of) const;
};

/// The tables of one game under its rule options. Any thread may use it.
class Tablebase {
 public:
  /// Everyone who asks about the same rules and store gets the same one. Null for a game without such endings.
  static std::shared_ptr<Tablebase> of(const AnyGame& game, std::shared_ptr<const TableStore> store);

  Tablebase(const AnyGame& game, TableRules rules, std::shared_ptr<const TableStore> store);
  ~Tablebase();

  const TableRules& rules() const { return rules_; }
  TableName name_of(const Ending& ending) const;
  bool has_files() const { return store_ && store_->has_any(model_->variant().name); }

  /// The built-in endings that this position may soon reach, each after those that it leads to.
  std::vector<Ending> endings_near(const AnyGame& game) const;
  /// The positions of those that are not yet solved.
  std::uint64_t work_left(const std::vector<Ending>& endings);
  /// Solves them until they are done or `must_stop` says so; a later call carries on.
  void solve(const std::vector<Ending>& endings, const std::function<bool()>& must_stop = {});
  /// Grows whenever `find` has another built-in table to give.
  int solved_count() const { return solved_count_; }

  /// The table of a canonical ending, from the store or, if allowed, among the built-in ones that are ready. Null if
  /// there is none. It lasts as long as this.
  const Table* find(const Ending& ending, bool allow_built_in);
  /// What was wrong with the files that `find` has passed over since the last call.
  std::vector<Message> take_problems();
  /// Looks afresh for a table that was passed over.
  void retry(const Ending& ending);

  /// The tables that the ending leads to must be at hand.
  std::unique_ptr<AnySolver> solver(const Ending& ending, int threads);

  /// Nothing if the position has no table.
  std::optional<Verdict> verdict(const AnyGame& game);
  std::string fen_at(const Layout& layout, Index index) const;

 private:
  std::unique_ptr<AnyGame> model_;
  TableRules rules_;
  std::shared_ptr<const TableStore> store_;

  std::mutex tables_mutex_;
  /// A file that cannot be trusted is null.
  std::map<Ending, std::unique_ptr<Table>> stored_;
  std::map<Ending, std::unique_ptr<Table>> built_in_;
  std::vector<Message> problems_;
  std::atomic<int> solved_count_ = 0;

  std::mutex solving_mutex_;
  std::map<Ending, std::unique_ptr<AnySolver>> unfinished_;
};

/// The plies before the fifty-move rule can end the game.
template <Solvable G>
int plies_in_hand(const TableRules& rules, const G& position) {
  return rules.game.draw_plies == 0 ? max_game_plies : rules.game.draw_plies - position.clock();
}

}  // namespace gambeta::tables
