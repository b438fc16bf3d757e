#pragma once

#include <atomic>
#include <cstdint>
#include <mutex>
#include <vector>

#include "engine/core/channel.hpp"
#include "engine/core/session.hpp"
#include "engine/frontends/xboard/ply_game.hpp"

namespace gambeta::cecp {

/// The searching half of CECP: it thinks, ponders or analyses on a board, and sends the thinking output.
class Thinker {
 public:
  enum class Task : std::uint8_t { none, move, ponder, analysis };

  Thinker(Session& session, Channel& channel) : session_(session), channel_(channel) {}
  ~Thinker() { cancel(); }
  Thinker(const Thinker&) = delete;
  Thinker& operator=(const Thinker&) = delete;

  Task task() const { return task_; }
  void show_thinking(bool shown) { posting_ = shown; }

  /// The channel is woken when the move is ready.
  void think(const PlyGame& board, search::Limits limits);
  /// Fills the table for the position after the reply that the last move's search expected, if there is one.
  void ponder(const PlyGame& board);
  void analyse(const PlyGame& board);
  void cancel();
  /// While idle, claims the memory for a search of this board.
  void get_ready(const PlyGame& board);

  bool move_is_ready() const { return task_ == Task::move && finished_; }
  /// Ends the search for a move, and gives its result.
  search::Report take_move();
  /// The latest word of the running search.
  search::Report progress() const;
  /// The analysis's move, or else that of a short search, after which nothing runs.
  Move suggest(const PlyGame& board);

 private:
  void start(Task task, std::unique_ptr<AnyGame> game, search::Limits limits);

  Session& session_;
  Channel& channel_;
  Task task_ = Task::none;
  std::atomic<bool> posting_ = false;
  std::atomic<bool> finished_ = false;
  mutable std::mutex report_mutex_;
  search::Report report_;
  /// The line that the last move began.
  std::vector<Move> expected_;
};

}  // namespace gambeta::cecp
