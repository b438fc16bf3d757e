#include "engine/frontends/xboard/thinker.hpp"

#include <algorithm>

#include "engine/frontends/xboard/replies.hpp"

namespace gambeta::cecp {
namespace {

constexpr search::Milliseconds hint_time{300};

/// Only the moves that XBoard can show are searched, and part-way through a turn, only those that complete it.
search::Limits within_turn(const PlyGame& board, search::Limits limits) {
  limits.root_moves = board.candidates();
  return limits;
}

}  // namespace

void Thinker::think(const PlyGame& board, search::Limits limits) {
  start(Task::move, board.game().clone(), within_turn(board, std::move(limits)));
}

void Thinker::ponder(const PlyGame& board) {
  const AnyGame& game = board.game();
  if (expected_.size() < 2 || game.moves().empty() || game.moves().back() != expected_[0]) return;
  const std::vector<Move> replies = game.legal_moves();
  if (std::ranges::find(replies, expected_[1]) == replies.end()) return;
  std::unique_ptr<AnyGame> guess = game.clone();
  guess->play(expected_[1]);
  start(Task::ponder, std::move(guess), {});
}

void Thinker::analyse(const PlyGame& board) { start(Task::analysis, board.game().clone(), within_turn(board, {})); }

void Thinker::start(Task task, std::unique_ptr<AnyGame> game, search::Limits limits) {
  cancel();
  report_ = {};
  const auto keep = [this](const AnyGame& /*root*/, const search::Report& report) {
    const std::lock_guard lock(report_mutex_);
    report_ = report;
  };
  const auto note = [this, task, keep](const AnyGame& root, const search::Report& report) {
    if (task == Task::analysis || (task == Task::move && posting_)) channel_.send(thinking_text(root, report));
    keep(root, report);
  };
  const auto finish = [this, task, note](const AnyGame& root, const search::Report& report) {
    if (task != Task::move) return;
    note(root, report);
    finished_ = true;
    channel_.wake();
  };
  const auto fail = [this](const Message& cause) { channel_.send(notice_popup(cause)); };
  limits.in_game = task != Task::analysis;
  session_.set_game(std::move(game));
  session_.start_search(std::move(limits), {note, finish, fail, keep},
                        task == Task::move ? SearchMode::normal : SearchMode::infinite);
  task_ = task;
}

void Thinker::cancel() {
  session_.stop();
  task_ = Task::none;
  finished_ = false;
}

void Thinker::get_ready(const PlyGame& board) {
  if (task_ != Task::none) return;
  session_.set_game(board.game().clone());
  session_.get_ready();
}

search::Report Thinker::take_move() {
  cancel();
  expected_ = report_.lines.front().moves;
  return report_;
}

search::Report Thinker::progress() const {
  const std::lock_guard lock(report_mutex_);
  return report_;
}

Move Thinker::suggest(const PlyGame& board) {
  const search::Report latest = progress();
  if (task_ == Task::analysis && !latest.lines.empty()) return latest.best_move();
  cancel();
  session_.set_game(board.game().clone());
  return session_.advise(within_turn(board, {.move_time = hint_time})).best_move();
}

}  // namespace gambeta::cecp
