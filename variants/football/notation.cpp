#include "variants/football/notation.hpp"

#include "variants/football/referee.hpp"

namespace gambeta::football {
namespace {

/// As much of the piece's square as tells it from others of its kind that could make the move.
std::string origin_hint(const Pitch& pitch, Color side, Move move) {
  bool has_rival = false;
  bool file_shared = false;
  bool rank_shared = false;
  for (const Player rival : pitch.team(side)) {
    if (rival.square == move.from() || rival.kind != pitch.kind_at(move.from())) continue;
    if (!pitch.can_move(rival, move.to())) continue;
    has_rival = true;
    file_shared |= file_of(rival.square) == file_of(move.from());
    rank_shared |= rank_of(rival.square) == rank_of(move.from());
  }
  if (!has_rival) return "";
  const std::string origin = square_name(move.from());
  if (!file_shared) return origin.substr(0, 1);
  return rank_shared ? origin : origin.substr(1);
}

}  // namespace

std::string PositionNotation::write_san(const Position& position, Move move) {
  const Pitch& pitch = position.pitch();
  std::string san = square_name(moves_piece(move) ? move.to() : pitch.ball());
  if (moves_piece(move)) {
    san = letter_of(pitch.kind_at(move.from())) + origin_hint(pitch, position.side_to_move(), move) + san;
  }
  for (const Step& step : steps(position, move)) {
    if (step.is_kick) san += ':' + square_name(step.to);
  }
  if (pitch.at(ball_end(move)) == Cell::goal) san += '#';
  return san;
}

BoardView PositionNotation::view(const Position& position) {
  const Pitch& pitch = position.pitch();
  BoardView view;
  view.files = view.ranks = pitch.layout().size;
  view.ball = pitch.ball();
  view.score = position.match().score;
  view.goals_to_win = position.rules().goals;
  view.last_round = position.rules().rounds;
  for (const Color side : both_colors) {
    view.goal[side] = pitch.layout().goal_of(side);
    for (const Player player : pitch.team(side)) {
      view.pieces.push_back({player.square, side, letter_of(player.kind)});
      view.has_ball[side] |= adjacent(player.square, pitch.ball());
    }
  }
  return view;
}

std::vector<Step> PositionNotation::steps(const Position& position, Move move) {
  std::vector<Step> steps;
  if (moves_piece(move)) steps.push_back({move.from(), move.to()});
  if (!moves_ball(move)) return steps;
  Square ball = position.pitch().ball();
  for (const Square stop : Kicks(position.pitch(), position.side_to_move(), move).shortest_path(ball_end(move))) {
    if (stop == Square::none) break;
    steps.push_back({ball, stop, true});
    ball = stop;
  }
  return steps;
}

TurnProgress PositionNotation::progress(const Position& position, const std::vector<Step>& steps) {
  Referee referee(position);
  for (const Step& step : steps) {
    if (referee.objection_to(step)) return {};
    referee.play(step);
  }
  return {referee.next_steps(), !referee.objection_to_ending(), referee.kicks_left()};
}

}  // namespace gambeta::football
