#include <nlohmann/json.hpp>

#include "bench/report/summary.hpp"

// A figure that does not exist, or is infinite, is null.
namespace gambeta::selfplay {
namespace {

using Json = nlohmann::ordered_json;

Json per_game(std::int64_t sum, const Totals& totals) {
  return totals.games > 0 ? Json(static_cast<double>(sum) / static_cast<double>(totals.games)) : Json();
}

Json results_json(const Results& results) {
  const auto score = results.score();
  const auto margin = score ? score->margin() : std::nullopt;
  return {{"wins", results.wins()},
          {"draws", results.draws()},
          {"losses", results.losses()},
          {"pairs", results.pairs},
          {"score", score ? Json(score->mean) : Json()},
          {"margin", margin ? Json(*margin) : Json()}};
}

Json elo_json(const Totals& totals) {
  const auto score = totals.first.score();
  if (!totals.sides || !score) return {};
  const auto [difference, confidence] = statistics::estimate_elo(*score);
  return {{"difference", difference},
          {"low", confidence ? Json(confidence->low) : Json()},
          {"high", confidence ? Json(confidence->high) : Json()},
          {"los", confidence ? Json(confidence->superiority) : Json()}};
}

Json sprt_json(const statistics::Sprt& test, const statistics::Pentanomial& pairs) {
  const statistics::Verdict verdict = test.verdict(pairs);
  const char* const accepted = verdict == statistics::Verdict::h1 ? "H1" : "H0";
  return {{"elo0", test.elo0},           {"elo1", test.elo1},
          {"alpha", test.alpha},         {"beta", test.beta},
          {"llr", test.llr(pairs)},      {"lower", test.lower_bound()},
          {"upper", test.upper_bound()}, {"accepted", verdict == statistics::Verdict::open ? Json() : Json(accepted)}};
}

}  // namespace

std::string summary_json(const records::Record& match, const Standings& standings) {
  const Totals& totals = standings.totals();
  const auto& test = standings.test();
  const std::optional<Message> unrated = totals.reason_for_no_rating();
  const Json summary{
      {"variant", match.variant->name},
      {"rules", match.rules},
      {"games", totals.games},
      {"missing", standings.missing()},
      {"sides", totals.sides ? Json(*totals.sides) : Json()},
      {"first", totals.sides ? results_json(totals.first) : Json()},
      {"elo", unrated ? Json() : elo_json(totals)},
      {"unrated", unrated ? Json(unrated->text()) : Json()},
      {"sprt", test && !unrated ? sprt_json(*test, totals.first.pairs) : Json()},
      {"white", results_json(totals.white)},
      {"draw_rate", per_game(totals.white.draws(), totals)},
      {"plies", {{"mean", per_game(totals.plies, totals)}, {"min", totals.fewest_plies}, {"max", totals.most_plies}}},
      {"endings", totals.endings},
      {"goals", totals.goals ? Json{{"mean", per_game(*totals.goals, totals)}, {"goalless", totals.goalless}} : Json()},
  };
  return summary.dump(2, ' ', false, Json::error_handler_t::replace) + '\n';
}

}  // namespace gambeta::selfplay
