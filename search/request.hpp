#pragma once

#include <atomic>
#include <chrono>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "messages/message.hpp"
#include "search/score.hpp"
#include "variants/board/move.hpp"
#include "variants/network/evaluation.hpp"

namespace gambeta::tables {
class TableStore;
}

// What goes into a search and what comes out.
namespace gambeta::search {

using Milliseconds = std::chrono::milliseconds;
using Clock = std::chrono::steady_clock;

inline constexpr int max_threads = 256;
inline constexpr int max_hash_megabytes = 1 << 16;
inline constexpr int max_lines = 500;
inline constexpr int full_skill = 20;
inline constexpr int max_contempt = 100;

/// When to stop. With nothing set, a search runs to `max_depth`.
struct Limits {
  std::optional<int> depth = {};
  std::optional<std::uint64_t> nodes = {};
  /// No iteration starts after so many, which wastes none on one that is cut short.
  std::optional<std::uint64_t> enough_nodes = {};
  std::optional<Milliseconds> move_time = {};
  /// Exact: the search ends with a mate for either side within so many moves, or once it has shown that there is none.
  std::optional<int> mate = {};
  /// With `mate`: the exact search gets all the nodes after the first iteration.
  bool mate_only = false;
  ByColor<std::optional<Milliseconds>> time_left = {};
  ByColor<Milliseconds> increment = {};
  std::optional<int> moves_to_go = {};
  /// Legal moves to choose among; empty for all.
  std::vector<Move> root_moves = {};
  /// The move is for a game against an opponent, and not for analysis, so contempt applies.
  bool in_game = false;
};

struct Settings {
  int lines = 1;
  int threads = 1;
  int skill = full_skill;
  /// How far a move in a game prefers a live position to a dead one.
  int contempt = 50;
  /// With the position, it decides which mistakes a lower skill makes.
  std::uint64_t seed = 0;
  /// By how many steps a forecast is to take the side to move for the better player, whatever the contempt.
  std::optional<int> gap = {};
  Milliseconds move_overhead{10};
  /// Its `switched_off` names search techniques too, so that a match can show what each earns.
  EvaluationChoice evaluation = {};
  /// Changes to the game's SearchStyle.
  std::string constants = {};
  /// The endgame tables beyond the built-in ones, if any.
  std::shared_ptr<const tables::TableStore> table_store = {};
  /// With no time limit, the built-in tables are solved first, so that the result does not depend on earlier searches.
  bool waits_for_tables = true;
};

/// How another thread steers a running search.
struct Control {
  std::atomic<bool> stop = false;
  /// While it is set, time limits wait; they count from the moment that it is cleared.
  std::atomic<bool> pondering = false;
};

enum class Bound : std::uint8_t { none, upper, lower, exact };

struct Line {
  int depth = 0;
  int selective_depth = 0;
  int score = 0;
  Bound bound = Bound::exact;
  std::vector<Move> moves = {};
};

struct Report {
  /// Best first. In a final report the first line starts with the move to play. Where there is no legal move, there is
  /// one line with the score and no moves.
  std::vector<Line> lines;
  std::uint64_t nodes = 0;
  Milliseconds elapsed{0};
  int hash_permille = 0;
  /// The root moves that the present iteration has yet to finish.
  int moves_left = 0;
  std::uint64_t tb_hits = 0;
  /// In a final report, what could not be used of any file, each told of once.
  std::vector<Message> warnings = {};

  Move best_move() const { return lines.front().moves.empty() ? Move{} : lines.front().moves.front(); }
};

using Listener = std::function<void(const Report&)>;

}  // namespace gambeta::search
