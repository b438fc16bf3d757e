#pragma once

#include <atomic>
#include <condition_variable>
#include <cstdint>
#include <functional>
#include <memory>
#include <mutex>
#include <optional>
#include <string>
#include <string_view>
#include <thread>
#include <vector>

#include "engine/core/options.hpp"
#include "search/searcher.hpp"
#include "variants/any_game.hpp"

namespace gambeta {

/// Hears from a search, on the search's thread, and so must not call the session. `root` is the game as it stood when
/// the search began. Any member may be left empty.
struct SearchObserver {
  std::function<void(const AnyGame& root, const search::Report&)> on_progress = {};
  /// Called once for each search, last of all.
  std::function<void(const AnyGame& root, const search::Report&)> on_finish = {};
  /// The search could not get its memory or threads, or use a file. It still finishes, with a legal move.
  std::function<void(const Message& cause)> on_failure = {};
  /// Called after each second without other news.
  std::function<void(const AnyGame& root, const search::Report&)> on_pulse = {};
};

enum class SearchMode : std::uint8_t {
  normal,
  infinite,  ///< Finishes only after `stop`.
  ponder,    ///< Finishes only after `stop` or `ponder_hit`, from which its time counts.
};

/// A game, the options and a search: what stands behind every front end. One thread uses it at a time. A search works
/// on its own copy of the game and the options, so both may change while it runs.
class Session {
 public:
  /// Starts at the variant's start position. Throws InputError if Hash cannot be allocated.
  explicit Session(Options options = {});
  ~Session();
  Session(const Session&) = delete;
  Session& operator=(const Session&) = delete;

  const Options& options() const { return options_; }
  /// A new variant starts at its start position. A new rule replays the game; if the rule forbids that game, the start
  /// position takes its place and the reason is returned. A new Hash stops the search. Throws InputError, and then
  /// changes nothing.
  std::optional<Message> set_option(std::string_view name, std::string_view value);

  const AnyGame& game() const { return *game_; }
  /// Starts again from `fen` or the start position, and forgets earlier searches. Throws InputError.
  void new_game(std::string_view fen = {}, std::vector<Message>* warnings = nullptr);
  /// A game owns its variant and rules. The options only say what `new_game` starts.
  void set_game(std::unique_ptr<AnyGame> game) { game_ = std::move(game); }
  void play(Move move) { game_->play(move); }
  void undo() { game_->undo(); }
  /// The next search runs as in a new process.
  void forget();
  /// Unless a search is running, claims the memory that the next one will need, to spare its clock.
  void get_ready();

  /// Searches on the calling thread, after stopping any other search.
  search::Report search(const search::Limits& limits, const search::Control& control = {},
                        const search::Listener& listener = {}, const search::Listener& pulse = {});

  /// The same at full skill, for a hint.
  search::Report advise(const search::Limits& limits, const search::Control& control = {});

  /// Searches on a thread of its own, after stopping any other search.
  void start_search(search::Limits limits, SearchObserver observer, SearchMode mode = SearchMode::normal);
  void ponder_hit();
  /// Ends the search, if there is one, and returns once its observer has been told.
  void stop();
  /// Returns once the search has finished by itself.
  void wait();
  /// True until `on_finish` has returned.
  bool searching() const { return searching_; }

 private:
  void resize_hash(std::int64_t megabytes);
  std::optional<Message> replay_game(const std::string& rule);
  search::Settings prepare_search();
  void run_search(const AnyGame& root, const search::Limits& limits, const search::Settings& settings,
                  const Options& options, const SearchObserver& observer, SearchMode mode);

  Options options_;
  std::unique_ptr<AnyGame> game_;
  search::Searcher searcher_;
  bool must_forget_ = false;
  std::uint64_t game_seed_;

  search::Control control_;
  std::mutex control_mutex_;
  std::condition_variable control_changed_;
  std::atomic<bool> searching_ = false;
  std::thread thread_;
};

}  // namespace gambeta
