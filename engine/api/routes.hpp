#pragma once

#include <nlohmann/json_fwd.hpp>

#include "engine/api/api.hpp"

// One function for each route. They throw InputError, or the JSON library's errors for a field of the wrong type.
namespace gambeta::api {

using Json = nlohmann::json;

Json list_variants(const Json& request);
Json read_variants(const Json& request);
Json state_rules(const Json& request);

Json show_position(const Json& request);
Json evaluate_position(const Json& request);
Json list_moves(const Json& request);
Json follow_turn(const Json& request);
Json read_typed_move(const Json& request);
Json draw_diagram(const Json& request);

Json read_games(const Json& request);
Json write_pgn(const Json& request);
Json look_up_book(const Json& request);

Search search_position(const Json& request);
Search review_game(const Json& request);
Search probe_tables(const Json& request);
Search weigh_draw_offer(const Json& request);

}  // namespace gambeta::api
