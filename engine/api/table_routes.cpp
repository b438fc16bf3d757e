#include "engine/analysis/annotation.hpp"
#include "engine/api/game_json.hpp"
#include "engine/api/limits.hpp"
#include "engine/api/message_json.hpp"
#include "engine/api/routes.hpp"
#include "engine/api/solved_endings.hpp"

namespace gambeta::api {
namespace {

/// As the search scores a win that the fifty-move rule may yet prevent.
constexpr int long_win = 25'000;
constexpr std::chrono::milliseconds between_reports(100);

Json value_json(const tables::Verdict& verdict, tables::Value value) {
  return {{"outcome", value.is_draw()  ? "draw"
                      : value.is_win() ? "win"
                                       : "loss"},
          {"plies", value.is_draw() ? 0 : value.plies()},
          {"label", texts_json(verdict.words(value))}};
}

Json score_json(const tables::Verdict& verdict) {
  const tables::Value value = verdict.value;
  if (value.is_draw()) return {{"points", 0.5}, {"cp", 0}};
  const int sign = analysis::for_white(value.is_win() ? 1 : -1, verdict.mover);
  if (value.plies() > verdict.plies_in_hand) return {{"points", (1 + sign) / 2}, {"cp", sign * long_win}};
  return {{"points", (1 + sign) / 2}, {"mate", sign * ((value.plies() + 1) / 2)}};
}

Json verdict_json(const AnyGame& game, const tables::Verdict& verdict) {
  Json json = value_json(verdict, verdict.value);
  json["score"] = score_json(verdict);
  json["moves"] = Json::array();
  for (const tables::Verdict::Choice& choice : verdict.choices) {
    json["moves"].push_back(value_json(verdict, choice.value));
    json["moves"].back()["move"] = move_json(game, choice.move);
    json["moves"].back()["steps"] = steps_json(game.steps(choice.move));
  }
  return json;
}

Json answer_json(SolvedEndings& solved, const AnyGame& game) {
  tables::Tablebase& base = solved.base();
  const std::optional<tables::Verdict> verdict = base.verdict(game);
  Json answer{{"verdict", verdict ? verdict_json(game, *verdict) : Json()}, {"unsolved", nullptr}};
  std::vector<Message> warnings = base.take_problems();
  if (const auto missing = verdict ? std::vector<tables::Ending>() : solved.missing(game); !missing.empty()) {
    const std::string ending = base.name_of(missing.back()).ending;
    const std::uint64_t bytes = solved.bytes_of(missing);
    const std::uint64_t megabytes = (bytes >> 20U) + 1;
    if (bytes > max_solved_bytes) {
      warnings.emplace_back("api.ending_too_large", ending, megabytes, max_solved_bytes >> 20U, game.variant().name);
    } else {
      answer["unsolved"] = {{"ending", ending}, {"megabytes", megabytes}};
    }
  }
  put_warnings(answer, warnings);
  return answer;
}

}  // namespace

Search probe_tables(const Game& game, const Json& request) {
  const std::shared_ptr<const AnyGame> root = game.position().clone();
  const bool solves = is_on(request, "solve");
  return [=](Session& session, const search::Control& control, const Emit& emit) {
    const search::Settings settings = session.options().search_settings();
    std::shared_ptr<SolvedEndings> solved = SolvedEndings::of(*root, settings.table_store);
    search::Clock::time_point reported;
    const auto report = [&](double share) {
      if (search::Clock::now() - reported >= between_reports) {
        reported = search::Clock::now();
        emit(dump({{"share", share}}));
      }
      return !control.stop;
    };
    Json answer{{"verdict", nullptr}, {"unsolved", nullptr}};
    put_warnings(answer, {});
    try {
      if (solved && solves) SolvedEndings::solve(solved, *root, settings.threads, report);
      if (solved) answer = answer_json(*solved, *root);
    } catch (const std::bad_alloc&) {
      put_warnings(answer, {Message("api.no_memory_to_solve")});
    }
    emit(dump(answer));
  };
}

}  // namespace gambeta::api
