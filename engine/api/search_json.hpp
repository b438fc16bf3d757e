#pragma once

#include <limits>

#include "engine/api/game_json.hpp"
#include "engine/core/session.hpp"

// What the routes that search have in common.
namespace gambeta::api {

inline constexpr std::int64_t largest_number = std::numeric_limits<std::int32_t>::max();

search::Limits read_limits(const Json& request, Color side, search::Milliseconds default_time);

/// From White's point of view. A mate of 0 has been given, and `points` tells by whom.
Json score_json(const AnyGame& game, int score);

/// Sets everything that a request may set, since the session's last search may have been another tab's.
void prepare(Session& session, int skill, std::int64_t lines, std::int64_t seed);

}  // namespace gambeta::api
