#include "engine/frontends/terminal/scoresheet.hpp"

#include <algorithm>

#include "engine/core/board_text.hpp"
#include "engine/frontends/terminal/words.hpp"

namespace gambeta::terminal {
namespace {

std::string clock_text(Duration time) {
  const auto seconds = std::chrono::ceil<std::chrono::seconds>(std::max(time, Duration(0))).count();
  return fmt::format("{}:{:02}", seconds / 60, seconds % 60);
}

std::string round_text(const Match& match) {
  const BoardView view = match.game().view();
  const int round = match.game().move_number();
  std::vector<Message> parts{view.last_round > 0 ? Message("play.round_of", round, view.last_round)
                                                 : Message("play.round", round)};
  if (view.goals_to_win > 0)
    parts.emplace_back(view.goals_to_win > 1 ? "play.to_goals" : "play.to_goal", view.goals_to_win);
  if (const auto& left = match.times().playing_time) parts.emplace_back("play.time_left", clock_text(*left));
  return line_of(Message::joined("list.comma", parts));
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
  return line_of(Message("list.colon", match.verdict(), result_text(match.status().result)));
}

std::string progress_text(const Match& match) {
  const AnyGame& game = match.game();
  const bool is_over = match.status().over();
  std::string text = game.variant().has_playing_time() && !is_over ? round_text(match) : "";
  if (const auto& clocks = match.times().clocks; clocks[Color::white] && match.status().reason != "time") {
    text += line_of(
        Message("play.clocks", clock_text(clocks[Color::white]->left()), clock_text(clocks[Color::black]->left())));
  }
  if (!game.moves().empty())
    text += line_of(Message("play.last_move", move_message(*before_last_move(game), game.moves().back())));
  return is_over ? text + verdict_text(match) : text;
}

}  // namespace gambeta::terminal
