#include "engine/frontends/terminal/scoresheet.hpp"

#include <algorithm>

#include "engine/core/board_text.hpp"

namespace gambeta::terminal {
namespace {

std::string clock_text(Duration time) {
  const auto seconds = std::chrono::ceil<std::chrono::seconds>(std::max(time, Duration(0))).count();
  return fmt::format("{}:{:02}", seconds / 60, seconds % 60);
}

std::string round_text(const Match& match) {
  const BoardView view = match.game().view();
  std::string text = fmt::format("Round {}", match.game().move_number());
  if (view.last_round > 0) text += fmt::format(" of {}", view.last_round);
  if (view.goals_to_win > 0)
    text += fmt::format(", first to {} goal{}", view.goals_to_win, view.goals_to_win > 1 ? "s" : "");
  if (const auto& left = match.times().playing_time) text += fmt::format(", {} to play", clock_text(*left));
  return text + '\n';
}

}  // namespace

Match resume(const records::Record& record, const Times& times) {
  Match match(record.replay(), times);
  match.conclude({record.result, "recorded"});
  return match;
}

void write_down(const Match& match, records::Record& record) {
  const std::vector<Move>& moves = match.game().moves();
  record.line.moves.resize(moves.size());
  if (!moves.empty()) record.line.moves.back().move = moves.back();
  record.result = match.status().result;
  std::erase_if(record.tags, [](const records::Tag& tag) { return tag.name == "Termination"; });
  if (!match.termination().empty()) record.set_tag("Termination", std::string(match.termination()));
}

std::string verdict_text(const Match& match) {
  return fmt::format("{}: {}\n", match.verdict(), result_text(match.status().result));
}

std::string progress_text(const Match& match) {
  const AnyGame& game = match.game();
  const bool is_over = match.status().over();
  std::string text = game.variant().has_playing_time() && !is_over ? round_text(match) : "";
  if (const auto& clocks = match.times().clocks; clocks[Color::white] && match.status().reason != "time") {
    text += fmt::format("Clocks: White {}, Black {}\n", clock_text(clocks[Color::white]->left()),
                        clock_text(clocks[Color::black]->left()));
  }
  if (!game.moves().empty())
    text += fmt::format("Last move: {}\n", numbered_move(*before_last_move(game), game.moves().back()));
  return is_over ? text + verdict_text(match) : text;
}

}  // namespace gambeta::terminal
