#include "engine/api/search_json.hpp"

namespace gambeta::api {

using search::Milliseconds;

search::Limits read_limits(const Json& request, Color side, Milliseconds default_time) {
  constexpr std::int64_t longest_clock = std::int64_t{24} * 60 * 60 * 1000;
  search::Limits limits;
  limits.depth = number_in(request, "depth", 1, search::max_depth);
  limits.nodes = number_in(request, "nodes", 1, largest_number);
  if (const auto time = number_in(request, "moveTime", 1, longest_clock)) {
    limits.move_time = Milliseconds(*time);
  }
  if (const auto time = number_in(request, "timeLeft", 0, longest_clock)) {
    limits.time_left[side] = Milliseconds(*time);
    limits.increment[side] = Milliseconds(number_in(request, "increment", 0, longest_clock).value_or(0));
  }
  if (!limits.depth && !limits.nodes && !limits.move_time && !limits.time_left[side]) limits.move_time = default_time;
  return limits;
}

Json score_json(const AnyGame& game, int score) {
  Json json{{"points", game.variant().weights.odds.points(score)}};
  if (const std::optional<int> mate = search::mate_in(score)) {
    json["mate"] = *mate;
  } else {
    json["cp"] = score;
  }
  return json;
}

void prepare(Session& session, int skill, std::int64_t lines, std::int64_t seed) {
  session.set_option(option::skill, std::to_string(skill));
  session.set_option(option::multi_pv, std::to_string(lines));
  session.set_option(option::seed, std::to_string(seed));
}

}  // namespace gambeta::api
