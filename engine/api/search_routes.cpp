#include <algorithm>

#include "engine/analysis/review.hpp"
#include "engine/api/game_json.hpp"
#include "engine/api/limits.hpp"
#include "engine/api/routes.hpp"
#include "engine/api/search_json.hpp"
#include "engine/api/turns.hpp"
#include "engine/core/match.hpp"
#include "variants/board/input_error.hpp"

namespace gambeta::api {
namespace {

using search::Milliseconds;

struct Level {
  int skill;
  Milliseconds move_time;
};

constexpr std::array<Level, 8> levels{{{0, Milliseconds(200)},
                                       {3, Milliseconds(200)},
                                       {6, Milliseconds(300)},
                                       {9, Milliseconds(400)},
                                       {12, Milliseconds(500)},
                                       {15, Milliseconds(700)},
                                       {18, Milliseconds(1000)},
                                       {search::full_skill, Milliseconds(2000)}}};

constexpr std::size_t longest_shown_line = 16;

std::string report_text(const AnyGame& game, const search::Report& report, std::size_t most_lines,
                        const std::vector<Completion>& ways) {
  Json lines = Json::array();
  for (search::Line line : report.lines) {
    if (line.moves.empty() || lines.size() == most_lines) break;
    line.moves.resize(std::min(line.moves.size(), longest_shown_line));
    const auto way = std::ranges::find(ways, line.moves.front(), &Completion::move);
    lines.push_back({{"score", score_json(game, analysis::for_white(line.score, game.side_to_move()))},
                     {"moves", moves_json(game, line.moves)},
                     {"steps", steps_json(way == ways.end() ? game.steps(line.moves.front()) : way->steps)}});
  }
  return dump({{"depth", report.lines.front().depth},
               {"nodes", report.nodes},
               {"time", report.elapsed.count()},
               {"lines", std::move(lines)}});
}

/// The `searchmoves` that are among the ways to finish a turn, if one was begun. Empty for every move.
std::vector<Move> read_root_moves(const Game& game, const Json& request, const std::vector<Completion>& ways) {
  std::vector<Move> moves;
  if (member(request, "searchmoves").is_null()) {
    for (const Completion& way : ways) moves.push_back(way.move);
    return moves;
  }
  for (const Json& text : list_in(request, "searchmoves")) {
    const Move move = game.read(text.get_ref<const std::string&>());
    const bool is_open = ways.empty() || std::ranges::count(ways, move, &Completion::move) > 0;
    if (is_open && std::ranges::count(moves, move) == 0) moves.push_back(move);
  }
  if (moves.empty()) throw InputError(Message("api.no_searchmove"));
  return moves;
}

}  // namespace

Search search_position(const Game& game, const Json& request) {
  const std::shared_ptr<const AnyGame> root = game.position().clone();
  game.require_playing();
  const auto level_number = number_in(request, "level", 1, std::ssize(levels)).value_or(std::ssize(levels));
  const Level level = levels.at(static_cast<std::size_t>(level_number - 1));
  search::Limits limits = read_limits(request, root->side_to_move(), level.move_time);
  limits.in_game = request.contains("level");
  const std::vector<Step> made = read_steps(request, root->variant());
  const std::vector<Completion> ways = made.empty() ? std::vector<Completion>() : completions(*root, made);
  limits.root_moves = read_root_moves(game, request, ways);
  const std::int64_t lines = number_in(request, "lines", 1, search::max_lines).value_or(1);
  const std::int64_t seed = number_in(request, "seed", 0, largest_number).value_or(0);

  return [=](Session& session, const search::Control& control, const Emit& emit) {
    prepare(session, level.skill, lines, seed);
    session.set_game(root->clone());
    const auto tell = [&](const search::Report& report) {
      emit(report_text(*root, report, static_cast<std::size_t>(lines), ways));
    };
    tell(session.search(limits, control, tell, [&](const search::Report&) { emit({}); }));
  };
}

Search weigh_draw_offer(const Game& game, const Json& request) {
  const std::shared_ptr<const AnyGame> root = game.position().clone();
  game.require_playing();
  const search::Limits limits = read_limits(request, root->side_to_move(), levels.front().move_time);

  return [=](Session& session, const search::Control& control, const Emit& emit) {
    prepare(session, search::full_skill, 1, 0);
    session.set_game(root->clone());
    const search::Report report = session.search(limits, control, {}, [&](const search::Report&) { emit({}); });
    emit(dump({{"accepted", accepts_draw(-report.lines.front().score, root->move_number())}}));
  };
}

}  // namespace gambeta::api
