#include "engine/frontends/terminal/match.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "engine/core/board_text.hpp"

namespace gambeta::terminal {
namespace {

using search::Clock;
using search::Milliseconds;

std::string clock_text(Clock::duration time) {
  const auto seconds = std::chrono::ceil<std::chrono::seconds>(std::max(time, Clock::duration(0))).count();
  return fmt::format("{}:{:02}", seconds / 60, seconds % 60);
}

Result result_on_goals(const ByColor<int>& goals) {
  if (goals[Color::white] == goals[Color::black]) return Result::draw;
  return win_for(goals[Color::white] > goals[Color::black] ? Color::white : Color::black);
}

}  // namespace

std::string numbered_move(const AnyGame& game, Move move) {
  return fmt::format("{}{} {}", game.move_number(), game.side_to_move() == Color::white ? "." : "...", game.san(move));
}

Match::Match(records::Record record, const Timing& timing) : record_(std::move(record)), game_(record_.replay()) {
  if (game_->status().over() && !is_over()) record_.result = game_->status().result;
  if (game_->view().ball != Square::none) time_to_play_ = timing.playing_time;
  if (timing.control) {
    for (const Color color : both_colors) clocks_[color].emplace(*timing.control);
    record_.set_tag("TimeControl", timing.control->text());
  }
  describe_last_move();
}

std::string Match::verdict() const {
  const Status status = game_->status();
  const std::string cause = !cause_.empty()                   ? cause_
                            : status.result == record_.result ? ending_text(status)
                                                              : "The game is over";
  return fmt::format("{}: {}", cause, result_text(record_.result));
}

std::string Match::progress_text() const {
  std::string text;
  const BoardView view = game_->view();
  if (view.ball != Square::none && !is_over()) {
    text += fmt::format("Round {}", game_->move_number());
    if (view.last_round > 0) text += fmt::format(" of {}", view.last_round);
    if (view.goals_to_win > 0)
      text += fmt::format(", first to {} goal{}", view.goals_to_win, view.goals_to_win > 1 ? "s" : "");
    if (time_to_play_) text += fmt::format(", {} to play", clock_text(*time_to_play_));
    text += '\n';
  }
  if (clocks_[Color::white]) {
    text += fmt::format("Clocks: White {}, Black {}\n", clock_text(clocks_[Color::white]->left()),
                        clock_text(clocks_[Color::black]->left()));
  }
  return text;
}

bool Match::check_time(Clock::duration used) {
  const Color mover = game_->side_to_move();
  const Clock::duration on_clock = clocks_[mover] ? clocks_[mover]->left() : Clock::duration::max();
  if (time_to_play_ && used > *time_to_play_ && *time_to_play_ <= on_clock) {
    time_to_play_.reset();
    finish(result_on_goals(game_->view().score), "Full time", "normal");
  } else if (used > on_clock) {
    clocks_ = {};
    finish(win_for(~mover), fmt::format("{} has run out of time", color_name(mover)), "time forfeit");
  }
  return !is_over();
}

void Match::play(Move move, Clock::duration used) {
  std::optional<GameClock>& clock = clocks_[game_->side_to_move()];
  game_->play(move);
  if (clock) clock->press(used);
  if (time_to_play_) *time_to_play_ -= used;
  record_.line.moves.push_back({move});
  record_.result = game_->status().result;
  describe_last_move();
}

void Match::undo() {
  game_->undo();
  record_.line.moves.pop_back();
  record_.result = game_->status().result;
  std::erase_if(record_.tags, [](const records::Tag& tag) { return tag.name == "Termination"; });
  cause_.clear();
  describe_last_move();
}

void Match::resign(Color loser) { finish(win_for(~loser), fmt::format("{} resigns", color_name(loser)), "normal"); }

void Match::finish(Result result, std::string cause, std::string_view termination) {
  record_.result = result;
  record_.set_tag("Termination", std::string(termination));
  cause_ = std::move(cause);
}

void Match::describe_last_move() {
  last_steps_.clear();
  last_move_.clear();
  if (game_->moves().empty()) return;
  const Move move = game_->moves().back();
  game_->undo();
  last_steps_ = game_->steps(move);
  last_move_ = numbered_move(*game_, move);
  game_->play(move);
}

search::Limits Match::within_time(search::Limits limits) const {
  const Color mover = game_->side_to_move();
  const auto whole = [](Clock::duration time) {
    return std::max(std::chrono::floor<Milliseconds>(time), Milliseconds(1));
  };
  if (const std::optional<GameClock>& clock = clocks_[mover]) {
    limits.time_left[mover] = whole(clock->left());
    limits.increment[mover] = clock->increment();
    limits.moves_to_go = clock->moves_to_go();
  }
  // The engine does not run the match's time down.
  constexpr int turns_at_least = 10;
  if (time_to_play_) {
    const Milliseconds share = whole(*time_to_play_ / turns_at_least);
    limits.move_time = std::min(limits.move_time.value_or(share), share);
  }
  return limits;
}

}  // namespace gambeta::terminal
