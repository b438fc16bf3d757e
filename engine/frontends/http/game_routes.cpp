#include <fmt/core.h>

#include <algorithm>
#include <sstream>

#include "engine/diagram/diagram.hpp"
#include "engine/frontends/http/game_json.hpp"
#include "engine/frontends/http/limits.hpp"
#include "engine/frontends/http/routes.hpp"
#include "engine/records/reader.hpp"
#include "engine/records/writer.hpp"
#include "variants/board/input_error.hpp"
#include "variants/registry.hpp"

namespace gambeta::web {
namespace {

template <class Value>
Json by_side(const Value& white, const Value& black) {
  return {{"white", white}, {"black", black}};
}

template <class Value>
Json by_side(const ByColor<Value>& values) {
  return by_side(values[Color::white], values[Color::black]);
}

Json option_json(const OptionSpec& option) {
  constexpr std::array type_names{"check", "spin", "combo", "letters", "text", "button"};
  return {{"name", option.name},
          {"type", type_names.at(static_cast<std::size_t>(option.type))},
          {"default", option.default_value},
          {"help", option.help},
          {"min", option.min},
          {"max", option.max},
          {"choices", option.choices}};
}

Json pieces_json(const BoardView& view) {
  Json pieces = Json::array();
  for (const PieceView& piece : view.pieces) {
    pieces.push_back({{"square", square_name(piece.square)},
                      {"side", side_name(piece.color)},
                      {"letter", letter_json(piece.letter)},
                      {"shielded", piece.shielded},
                      {"power", letter_json(piece.power)}});
  }
  return pieces;
}

Json match_json(const AnyGame& game, const BoardView& view) {
  if (view.ball == Square::none) return nullptr;
  const int lead = view.score[Color::white] - view.score[Color::black];
  const Result at_full_time = lead == 0 ? Result::draw : win_for(lead > 0 ? Color::white : Color::black);
  return {{"ball", square_name(view.ball)},
          {"goals", by_side(square_name(view.goal[Color::white]), square_name(view.goal[Color::black]))},
          {"score", by_side(view.score)},
          {"hasBall", by_side(view.has_ball)},
          {"goalsToWin", view.goals_to_win},
          {"roundsLeft", view.last_round == 0 ? Json() : Json(std::max(0, view.last_round - game.move_number() + 1))},
          {"resultAtFullTime", result_text(at_full_time)}};
}

/// If the clock of the side to move runs out. A bare king cannot mate, and so cannot win on time.
Result result_on_time(const AnyGame& game, const BoardView& view) {
  const Color waiting = ~game.side_to_move();
  const bool bare_king = view.ball == Square::none && std::ranges::count(view.pieces, waiting, &PieceView::color) == 1;
  return bare_king ? Result::draw : win_for(waiting);
}

Json evaluation_json(const AnyGame& game) {
  const EvalReport report = game.evaluation();
  Json terms = Json::array();
  for (const EvalReport::Term& term : report.terms) {
    terms.push_back(by_side(term.value));
    terms.back()["name"] = term.name;
  }
  return {{"terms", std::move(terms)}, {"total", report.total}};
}

Json progress_json(const TurnProgress& progress) {
  return {{"next", steps_json(progress.next)}, {"kicksLeft", progress.kicks_left}, {"move", nullptr}};
}

void require_playing(const AnyGame& game) {
  if (game.status().over()) throw InputError("the game is over");
  if (game.moves().size() >= max_plies) throw InputError(fmt::format("the game is longer than {} plies", max_plies));
}

/// A file comes as numbers, because only the reader can tell its encoding.
std::string text_to_read(const Json& request) {
  std::string text = text_in(request, "text");
  for (const Json& byte : list_in(request, "bytes")) {
    if (!byte.is_number_unsigned() || byte.get<std::uint64_t>() > 255) throw InputError("a byte is from 0 to 255");
    text += static_cast<char>(byte.get<int>());
  }
  return text;
}

Json read_game_json(const records::ReadGame& game) {
  Json entry{{"error", game.error}, {"warnings", game.warnings}, {"record", nullptr}};
  // What came before a bad move is still worth seeing.
  if (!game.ok() && (game.record.variant == nullptr || game.record.line.moves.empty())) return entry;
  try {
    entry["record"] = record_json(game.record);
  } catch (const InputError& error) {
    entry["error"] = fmt::format("line {}: {}", game.first_line, error.what());
  }
  return entry;
}

}  // namespace

Json list_variants() {
  Json variants = Json::array();
  for (const Variant* variant : all_variants()) {
    Json options = Json::array();
    for (const OptionSpec& option : variant->rule_options) options.push_back(option_json(option));
    variants.push_back({{"name", variant->name},
                        {"title", variant->title},
                        {"family", variant->family},
                        {"files", variant->files},
                        {"ranks", variant->ranks},
                        {"options", std::move(options)}});
  }
  return {{"version", version()}, {"variants", std::move(variants)}, {"maxRequestBytes", max_request_bytes}};
}

Json show_position(const Json& request) {
  std::vector<Message> warnings;
  const auto game = read_game(request, &warnings);
  Json warning_texts = Json::array();
  for (const Message& warning : warnings) warning_texts.push_back(warning.text());
  const BoardView view = game->view();
  const Status status = game->status();
  return {{"fen", game->fen()},
          {"side", side_name(game->side_to_move())},
          {"files", view.files},
          {"ranks", view.ranks},
          {"pieces", pieces_json(view)},
          {"check", square_json(view.checked_king)},
          {"threat", !status.over() && game->under_threat()},
          {"result", result_text(status.result)},
          {"reason", status.reason},
          {"resultOnTime", result_text(result_on_time(*game, view))},
          {"match", match_json(*game, view)},
          {"last", steps_json(diagram::last_steps(*game))},
          {"turn", progress_json(status.over() ? TurnProgress{} : game->progress({}))},
          {"evaluation", evaluation_json(*game)},
          {"warnings", warning_texts}};
}

Json follow_turn(const Json& request) {
  const auto game = read_game(request);
  require_playing(*game);
  const std::vector<Step> steps = read_steps(request, game->variant());
  const TurnProgress progress = game->progress(steps);
  Json reply = progress_json(progress);
  // Where the steps lead nowhere, reading them as a move throws the explanation.
  if (progress.may_end || progress.next.empty()) reply["move"] = move_json(*game, game->read_move(steps_text(steps)));
  return reply;
}

Json read_typed_move(const Json& request) {
  const auto game = read_game(request);
  require_playing(*game);
  return move_json(*game, records::read_typed_move(*game, text_in(request, "text"), read_letters(request)));
}

Json read_games(const Json& request) {
  const std::string variant = text_in(request, "variant");
  std::istringstream input(text_to_read(request));
  records::GameReader reader(input, "",
                             {.variant = variant.empty() ? nullptr : &find_variant(variant),
                              .rules = read_rules(request),
                              .letters = read_letters(request)});
  Json games = Json::array();
  std::optional<records::ReadGame> game;
  while ((game = reader.next()) && games.size() < max_read_games) games.push_back(read_game_json(*game));
  if (games.empty()) throw InputError("found no game or position");
  return {{"games", std::move(games)}, {"more", game.has_value()}};
}

Json write_pgn(const Json& request) { return {{"text", records::write_pgn(read_record(request))}}; }

Json draw_diagram(const Json& request) {
  const auto game = read_game(request);
  const Color bottom = is_on(request, "flip") ? Color::black : Color::white;
  return {{"svg", diagram::svg(*game, bottom)}, {"text", diagram::text(*game, bottom)}};
}

}  // namespace gambeta::web
