#pragma once

#include <nlohmann/json_fwd.hpp>

#include "engine/frontends/http/message.hpp"
#include "engine/frontends/http/search_pool.hpp"

// One function for each route under /api/; docs/browser-api.md gives their fields. They throw InputError, Busy, or the
// JSON library's errors for a field that is missing or of the wrong type.
namespace gambeta::web {

using Json = nlohmann::json;

Json list_variants();
Json show_position(const Json& request);
Json follow_turn(const Json& request);
Json read_typed_move(const Json& request);
Json read_games(const Json& request);
Json write_pgn(const Json& request);
Json draw_diagram(const Json& request);

Response search_position(const Json& request, SearchPool& pool);
Response review_game(const Json& request, SearchPool& pool);

/// The page's own files and the artwork. Nothing for another path.
std::optional<Response> page_file(std::string_view path);

}  // namespace gambeta::web
