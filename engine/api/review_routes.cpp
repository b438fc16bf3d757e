#include "engine/analysis/explanation.hpp"
#include "engine/analysis/summary.hpp"
#include "engine/api/game_json.hpp"
#include "engine/api/limits.hpp"
#include "engine/api/message_json.hpp"
#include "engine/api/routes.hpp"
#include "engine/api/search_json.hpp"

namespace gambeta::api {
namespace {

using records::Mark;

constexpr search::Milliseconds usual_time{200};

Json review_json(const AnyGame& position, const analysis::Verdict& verdict) {
  Json json{{"ply", verdict.ply},
            {"score", score_json(position, verdict.after.score)},
            {"depth", verdict.before.depth},
            {"accuracy", analysis::accuracy(verdict)}};
  if (!verdict.fault) return json;
  const analysis::Explanation explanation = analysis::explain(position, verdict);
  const auto after = position.clone();
  after->play(verdict.played);
  json["mark"] = static_cast<int>(*verdict.fault);
  json["better"] = moves_json(position, explanation.better);
  json["punishment"] = moves_json(*after, explanation.punishment);
  json["text"] = texts_json(analysis::fault_message(position, verdict));
  return json;
}

Json summary_json(const analysis::Summary& summary) {
  Json json = Json::object();
  for (const Color side : both_colors) {
    if (summary.moves(side) == 0) continue;
    json[side_name(side)] = {{"accuracy", summary.accuracy(side)},
                             {"inaccuracies", summary.faults(side, Mark::dubious)},
                             {"mistakes", summary.faults(side, Mark::mistake)},
                             {"blunders", summary.faults(side, Mark::blunder)}};
  }
  return json;
}

}  // namespace

Search review_game(const Game& game, const Json& request) {
  const std::shared_ptr<const AnyGame> whole = game.position().clone();
  const auto first_ply = static_cast<std::size_t>(number_in(request, "from", 0, max_plies).value_or(0));
  const search::Limits limits = read_limits(request, Color::white, usual_time);

  return [=](Session& session, const search::Control& control, const Emit& emit) {
    prepare(session, search::full_skill, 1, 0);
    analysis::Summary summary;
    const auto tell = [&](const AnyGame& position, const analysis::Verdict& verdict) {
      summary.count(position.side_to_move(), verdict);
      Json json = review_json(position, verdict);
      if (verdict.ply + 1 == whole->moves().size()) json["summary"] = summary_json(summary);
      emit(dump(json));
    };
    analysis::review(session, *whole, first_ply, limits, control, tell, [&](const search::Report&) { emit({}); });
  };
}

}  // namespace gambeta::api
