#include <algorithm>
#include <limits>

#include "engine/analysis/annotation.hpp"
#include "engine/api/game_json.hpp"
#include "engine/api/limits.hpp"
#include "engine/api/routes.hpp"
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

constexpr std::int64_t longest_clock = std::int64_t{24} * 60 * 60 * 1000;
constexpr std::int64_t largest_number = std::numeric_limits<std::int32_t>::max();
constexpr std::size_t longest_shown_line = 16;

search::Limits read_limits(const Json& request, Color side, Milliseconds default_time) {
  search::Limits limits;
  limits.depth = number_in(request, "depth", 1, search::max_depth);
  limits.nodes = number_in(request, "nodes", 1, largest_number);
  if (const auto time = number_in(request, "moveTime", 1, max_search_time.count())) {
    limits.move_time = Milliseconds(*time);
  }
  if (const auto time = number_in(request, "timeLeft", 0, longest_clock)) {
    limits.time_left[side] = Milliseconds(*time);
    limits.increment[side] = Milliseconds(number_in(request, "increment", 0, longest_clock).value_or(0));
  }
  if (!limits.depth && !limits.nodes && !limits.move_time && !limits.time_left[side]) limits.move_time = default_time;
  return limits;
}

/// From White's point of view. A mate of 0 has been given, and `points` tells by whom.
Json score_json(const AnyGame& game, int score) {
  Json json{{"points", game.variant().weights.odds.points(score)}};
  if (const std::optional<int> mate = search::mate_in(score)) {
    json["mate"] = *mate;
  } else {
    json["cp"] = score;
  }
  return json;
}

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

std::string verdict_text(const AnyGame& position, const analysis::Verdict& verdict) {
  Json json{{"ply", verdict.ply}, {"score", score_json(position, verdict.after.score)}};
  if (verdict.fault) {
    std::vector<Move> better = verdict.before.line;
    better.resize(std::min(better.size(), analysis::longest_better_line));
    json["mark"] = static_cast<int>(*verdict.fault);
    json["better"] = moves_json(position, better);
  }
  return dump(json);
}

/// Sets everything that a request may set, since the session's last search may have been another tab's.
void prepare(Session& session, int skill, std::int64_t lines, std::int64_t seed) {
  session.set_option(option::skill, std::to_string(skill));
  session.set_option(option::multi_pv, std::to_string(lines));
  session.set_option(option::seed, std::to_string(seed));
}

}  // namespace

Search search_position(const Json& request) {
  const std::shared_ptr<const AnyGame> game = read_game(request);
  if (game->status().over()) throw InputError(Message("api.game_over"));
  const auto level_number = number_in(request, "level", 1, std::ssize(levels)).value_or(std::ssize(levels));
  const Level level = levels.at(static_cast<std::size_t>(level_number - 1));
  search::Limits limits = read_limits(request, game->side_to_move(), level.move_time);
  limits.in_game = request.contains("level");
  const std::vector<Step> made = read_steps(request, game->variant());
  const std::vector<Completion> ways = made.empty() ? std::vector<Completion>() : completions(*game, made);
  for (const Completion& way : ways) limits.root_moves.push_back(way.move);
  const std::int64_t lines = number_in(request, "lines", 1, max_analysis_lines).value_or(1);
  const std::int64_t seed = number_in(request, "seed", 0, largest_number).value_or(0);

  return [=](Session& session, const search::Control& control, const Emit& emit) {
    prepare(session, level.skill, lines, seed);
    session.set_game(game->clone());
    const auto tell = [&](const search::Report& report) {
      emit(report_text(*game, report, static_cast<std::size_t>(lines), ways));
    };
    tell(session.search(limits, control, tell, [&](const search::Report&) { emit({}); }));
  };
}

Search review_game(const Json& request) {
  const std::shared_ptr<const AnyGame> game = read_game(request);
  const auto first_ply = static_cast<std::size_t>(number_in(request, "from", 0, max_plies).value_or(0));
  const search::Limits limits = read_limits(request, Color::white, levels.front().move_time);

  return [=](Session& session, const search::Control& control, const Emit& emit) {
    prepare(session, search::full_skill, 1, 0);
    analysis::review(
        session, *game, first_ply, limits, control,
        [&](const AnyGame& position, const analysis::Verdict& verdict) { emit(verdict_text(position, verdict)); },
        [&](const search::Report&) { emit({}); });
  };
}

Search weigh_draw_offer(const Json& request) {
  const std::shared_ptr<const AnyGame> game = read_game(request);
  if (game->status().over()) throw InputError(Message("api.game_over"));
  const search::Limits limits = read_limits(request, game->side_to_move(), levels.front().move_time);

  return [=](Session& session, const search::Control& control, const Emit& emit) {
    prepare(session, search::full_skill, 1, 0);
    session.set_game(game->clone());
    const search::Report report = session.search(limits, control, {}, [&](const search::Report&) { emit({}); });
    emit(dump({{"accepted", accepts_draw(-report.lines.front().score, game->move_number())}}));
  };
}

}  // namespace gambeta::api
