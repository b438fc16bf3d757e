#pragma once

#include <nlohmann/json_fwd.hpp>

#include "engine/api/api.hpp"
#include "engine/api/game.hpp"

// One function for each route. They throw InputError, or the JSON library's errors for a field of the wrong type.
namespace gambeta::api {

using Json = nlohmann::json;

Json list_variants(const Json& request);
Json read_variants(const Json& request);
Json variant_json(const Variant& variant);
Json variant_file_json(const VariantFile& file);

Json state_rules(const Game& game, const Json& request);
Json show_position(const Game& game, const Json& request);
Json evaluate_position(const Game& game, const Json& request);
Json list_moves(const Game& game, const Json& request);
Json follow_turn(const Game& game, const Json& request);
Json read_typed_move(const Game& game, const Json& request);
Json draw_diagram(const Game& game, const Json& request);
Json look_up_book(const Game& game, const Json& request);

Json read_games(const Json& request);
Json write_pgn(const Json& request);

Search search_position(const Game& game, const Json& request);
Search review_game(const Game& game, const Json& request);
Search probe_tables(const Game& game, const Json& request);
Search weigh_draw_offer(const Game& game, const Json& request);

}  // namespace gambeta::api
