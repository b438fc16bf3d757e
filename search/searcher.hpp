#pragma once

#include <memory>
#include <string_view>
#include <vector>

#include "search/request.hpp"
#include "variants/any_game.hpp"

namespace gambeta::search {

inline constexpr int default_hash_megabytes = 16;

/// The techniques that can be switched off, beside the evaluation terms.
std::vector<std::string_view> technique_names();

/// The search for every variant, with what it remembers from one move to the next. One thread uses it at a time.
class Searcher {
 public:
  Searcher();
  ~Searcher();
  Searcher(const Searcher&) = delete;
  Searcher& operator=(const Searcher&) = delete;

  /// Throws std::bad_alloc, and keeps the old table, if the memory is not there.
  void set_hash(int megabytes);
  /// Forgets everything, so that the next search runs as in a new process.
  void clear();

  /// Claims the memory that `run` will need, which it would otherwise do on the clock. Throws std::bad_alloc.
  void prepare(const AnyGame& game, const Settings& settings);

  /// Returns when a limit is reached, `control.stop` is set or `max_depth` is done: holding the move back during
  /// `infinite` or `ponder` is the caller's job. `listener` is called on this thread after each iteration
  /// but the last, whose result is returned, and `pulse` after each second of silence. Throws InputError if the
  /// evaluation is for another game.
  Report run(const AnyGame& game, const Limits& limits, const Settings& settings, const Control& control,
             const Listener& listener = {}, const Listener& pulse = {});

 private:
  struct Memory;

  void gather(const AnyGame& game, const Settings& settings);

  std::unique_ptr<Memory> memory_;
};

}  // namespace gambeta::search
