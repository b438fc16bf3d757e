#include <algorithm>

#include "engine/api/game_json.hpp"
#include "engine/api/limits.hpp"
#include "engine/api/message_json.hpp"
#include "engine/api/routes.hpp"
#include "engine/api/turns.hpp"
#include "engine/core/match.hpp"
#include "engine/diagram/diagram.hpp"
#include "variants/board/input_error.hpp"
#include "variants/board/text.hpp"

namespace gambeta::api {
namespace {

template <class Value>
Json by_side(const Value& white, const Value& black) {
  return {{"white", white}, {"black", black}};
}

template <class Value>
Json by_side(const ByColor<Value>& values) {
  return by_side(values[Color::white], values[Color::black]);
}

Json pieces_json(const BoardView& view) {
  Json pieces = Json::array();
  for (const PieceView& piece : view.pieces) {
    pieces.push_back({{"square", square_name(piece.square)},
                      {"side", side_name(piece.color)},
                      {"letter", letter_json(piece.letter)},
                      {"shielded", piece.shielded},
                      {"transparent", piece.transparent},
                      {"frozen", piece.frozen},
                      {"pacified", piece.pacified},
                      {"power", letter_json(piece.power)}});
  }
  return pieces;
}

Json aims_json(const BoardView& view) {
  Json aims = Json::object();
  for (const Color side : both_colors) {
    Json flags = Json::array();
    for (const Square square : view.flag_squares[side]) flags.push_back(square_name(square));
    aims[side_name(side)] = {{"flags", std::move(flags)}, {"checksLeft", view.checks_left[side]}};
  }
  return aims;
}

/// The goal that the last move scored, if it did.
Json goal_json(const AnyGame& game, const BoardView& view) {
  if (game.moves().empty()) return nullptr;
  const auto before = game.clone();
  before->undo();
  const ByColor<int> score = before->view().score;
  if (score == view.score) return nullptr;
  const Color side = score[Color::white] == view.score[Color::white] ? Color::black : Color::white;
  return {{"side", side_name(side)}, {"own", side != before->side_to_move()}};
}

Json match_json(const Match& match, const BoardView& view) {
  const AnyGame& game = match.game();
  if (view.ball == Square::none) return nullptr;
  return {{"ball", square_name(view.ball)},
          {"goals", by_side(square_name(view.goal[Color::white]), square_name(view.goal[Color::black]))},
          {"score", by_side(view.score)},
          {"lastGoal", goal_json(game, view)},
          {"hasBall", by_side(view.has_ball)},
          {"goalsToWin", view.goals_to_win},
          {"roundsLeft", view.last_round == 0 ? Json() : Json(std::max(0, view.last_round - game.move_number() + 1))},
          {"resultAtFullTime", result_text(match.result_at_full_time())}};
}

std::vector<diagram::Shape> read_shapes(const Json& request, const Variant& variant) {
  if (list_in(request, "shapes").size() > max_shapes) throw InputError(Message("api.too_many_shapes", max_shapes));
  std::vector<diagram::Shape> shapes;
  for (const Json& shape : list_in(request, "shapes")) {
    const std::string colour = text_in(shape, "colour");
    const std::size_t ink = diagram::ink_letters.find(colour);
    if (colour.size() != 1 || ink == std::string_view::npos) throw InputError(Message("api.bad_colour", quote(colour)));
    shapes.push_back({read_square(shape, "from", variant), read_square(shape, "to", variant), ink});
  }
  return shapes;
}

Json progress_json(const TurnProgress& progress) {
  return {{"next", steps_json(progress.next)}, {"kicksLeft", progress.kicks_left}, {"move", nullptr}};
}

}  // namespace

Json show_position(const Game& game, const Json& /*request*/) {
  const AnyGame& position = game.position();
  const Match match(position.clone());
  const BoardView view = position.view();
  const Status status = match.status();
  Json answer{{"fen", position.fen()},
              {"side", side_name(position.side_to_move())},
              {"files", view.files},
              {"ranks", view.ranks},
              {"pieces", pieces_json(view)},
              {"check", square_json(view.checked_king)},
              {"aims", aims_json(view)},
              {"threat", game.is_under_threat()},
              {"result", result_text(status.result)},
              {"reason", status.reason},
              {"reasonLabel", label_json(std::string("reason.").append(status.reason), status.reason)},
              {"resultOnTime", result_text(match.result_on_time())},
              {"match", match_json(match, view)},
              {"last", steps_json(diagram::last_steps(position))},
              {"turn", progress_json(status.over() ? TurnProgress{} : position.progress({}))}};
  put_warnings(answer, game.warnings());
  return answer;
}

Json evaluate_position(const Game& game, const Json& /*request*/) {
  const EvalReport report = game.position().evaluation();
  Json terms = Json::array();
  for (const EvalReport::Term& term : report.terms) {
    terms.push_back(by_side(term.value));
    terms.back()["name"] = term.name;
    terms.back()["label"] = label_json(std::string("term.").append(term.name), term.name);
  }
  return {{"terms", std::move(terms)}, {"total", report.total}};
}

Json list_moves(const Game& game, const Json& /*request*/) {
  Json moves = Json::array();
  for (const Turn& turn : game.legal_moves()) moves.push_back(move_json(game.position(), turn.move));
  return {{"moves", std::move(moves)}};
}

Json follow_turn(const Game& game, const Json& request) {
  const AnyGame& position = game.position();
  game.require_playing();
  const std::vector<Step> steps = read_steps(request, position.variant());
  const TurnProgress progress = position.progress(steps);
  Json reply = progress_json(progress);
  // Where the steps lead nowhere, reading them as a move throws the explanation.
  if (progress.may_end || progress.next.empty())
    reply["move"] = move_json(position, position.read_move(steps_text(steps)));
  return reply;
}

Json read_typed_move(const Game& game, const Json& request) {
  const AnyGame& position = game.position();
  game.require_playing();
  const std::vector<Step> made = read_steps(request, position.variant());
  const std::string text = text_in(request, "text");
  const records::Letters letters = read_letters(request);
  return move_json(position,
                   made.empty() ? game.read(text, letters) : read_rest_of_turn(position, made, text, letters));
}

Json draw_diagram(const Game& game, const Json& request) {
  const AnyGame& position = game.position();
  const Color bottom = is_on(request, "flip") ? Color::black : Color::white;
  return {{"svg", diagram::svg(position, bottom, read_shapes(request, position.variant()))},
          {"text", diagram::text(position, bottom)}};
}

}  // namespace gambeta::api
