#pragma once

#include <functional>
#include <map>
#include <memory>
#include <mutex>
#include <set>

#include "search/tables/tablebase.hpp"

namespace gambeta::api {

/// A game's tables, with the four-man endings that were solved on request. Those stay in memory, since the routes write
/// no file. Any thread may use it.
class SolvedEndings {
 public:
  /// Hears the share of the work that is done, and says whether to go on.
  using Progress = std::function<bool(double share)>;

  /// The latest one that has solved anything, if it is for this game, and else a new one. Null for a game without
  /// such endings.
  static std::shared_ptr<SolvedEndings> of(const AnyGame& game, const std::shared_ptr<const tables::TableStore>& files);

  SolvedEndings(std::shared_ptr<tables::Tablebase> usual, const AnyGame& game,
                std::shared_ptr<const tables::TableStore> files);
  ~SolvedEndings();

  /// The tables at hand. Until something is solved, they are the search's own.
  tables::Tablebase& base();

  /// The endings that a verdict on the position still needs, each after those that it leads to. Empty if no table could
  /// hold it.
  std::vector<tables::Ending> missing(const AnyGame& game);
  std::uint64_t bytes_of(const std::vector<tables::Ending>& endings) const;

  /// Solves what is missing, or until `progress` says no; a later call carries on. If the earlier tables leave no room,
  /// `solved` is replaced by one without them. Throws std::bad_alloc.
  static void solve(std::shared_ptr<SolvedEndings>& solved, const AnyGame& game, int threads, const Progress& progress);

 private:
  class Shelf;

  /// Says whether there is room.
  bool reserve(const std::vector<tables::Ending>& endings);
  /// Gives the share of this ending that is done, which is 1 only when its table is at hand.
  double step(const tables::Ending& ending, int threads);

  std::shared_ptr<tables::Tablebase> usual_;
  std::shared_ptr<Shelf> shelf_;
  tables::Tablebase own_;

  std::mutex mutex_;
  std::set<tables::Ending> reserved_;
  std::map<tables::Ending, std::unique_ptr<tables::AnySolver>> unfinished_;
};

}  // namespace gambeta::api
