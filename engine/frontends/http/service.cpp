#include "engine/frontends/http/service.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "engine/frontends/http/game_json.hpp"
#include "engine/frontends/http/limits.hpp"
#include "engine/frontends/http/routes.hpp"
#include "variants/board/input_error.hpp"
#include "variants/board/text.hpp"

namespace gambeta::web {
namespace {

constexpr std::string_view json_type = "application/json";

Response json_response(const Json& value, int status = 200) { return {status, std::string(json_type), dump(value)}; }

template <Json (*Answer)(const Json&)>
Response at_once(const Json& request, SearchPool& /*pool*/) {
  return json_response(Answer(request));
}

struct Route {
  std::string_view path;
  Response (*answer)(const Json&, SearchPool&);
};

constexpr std::array post_routes{
    Route{"/api/position", at_once<show_position>}, Route{"/api/turn", at_once<follow_turn>},
    Route{"/api/move", at_once<read_typed_move>},   Route{"/api/read", at_once<read_games>},
    Route{"/api/pgn", at_once<write_pgn>},          Route{"/api/diagram", at_once<draw_diagram>},
    Route{"/api/search", search_position},          Route{"/api/review", review_game},
};

const Route* find_route(std::string_view path) {
  const auto route = std::ranges::find(post_routes, path, &Route::path);
  return route == post_routes.end() ? nullptr : &*route;
}

/// With any port, so that the board can be reached through a forwarded one.
bool is_loopback(std::string_view host) {
  const std::string_view name = host.substr(0, host.find(':'));
  const std::string_view port = host.substr(std::min(name.size() + 1, host.size()));
  return (name == "127.0.0.1" || equal_ignoring_case(name, "localhost")) && std::ranges::all_of(port, is_digit);
}

Response not_found(const Request& request) { return error_response(404, "there is nothing at " + quote(request.path)); }

/// The library's message without its "[json.exception.type_error.302] ".
std::string_view cause_of(const Json::exception& error) {
  constexpr std::size_t longest = 200;
  const std::string_view message = error.what();
  return message.substr(message.find(' ') + 1, longest);
}

}  // namespace

Response error_response(int status, std::string_view message) { return json_response({{"error", message}}, status); }

std::optional<Response> Service::screen(const Request& request) {
  // A name that someone else controls can be pointed at this machine, and their page could then read the answers.
  if (!is_loopback(request.host)) return error_response(403, "the Host must be 127.0.0.1 or localhost");
  if (request.origin && !equal_ignoring_case(*request.origin, "http://" + request.host)) {
    return error_response(403, "requests from another site's page are refused");
  }
  const bool is_post = request.method == "POST";
  if (find_route(request.path) == nullptr) {
    if (request.method == "GET" || request.method == "HEAD") return std::nullopt;
    return is_post ? not_found(request) : error_response(405, "only GET and POST are served");
  }
  if (!is_post) return error_response(405, fmt::format("{} takes POST", request.path));
  if (!equal_ignoring_case(trim(split(request.content_type, ';').front()), json_type)) {
    return error_response(415, "the Content-Type must be application/json");
  }
  return std::nullopt;
}

Response Service::handle(const Request& request) {
  if (std::optional<Response> refusal = screen(request)) return *std::move(refusal);
  const Route* route = find_route(request.path);
  if (route == nullptr) {
    if (request.path == "/api/variants") return json_response(list_variants());
    return page_file(request.path).value_or(not_found(request));
  }
  if (request.body.size() > max_request_bytes) {
    return error_response(413, fmt::format("the request is larger than {} MB", max_request_bytes >> 20U));
  }
  try {
    const Json body = Json::parse(request.body);
    if (!body.is_object()) throw InputError("bad request: it is not a JSON object");
    return route->answer(body, searches_);
  } catch (const InputError& error) {
    return error_response(400, error.what());
  } catch (const Json::exception& error) {
    return error_response(400, fmt::format("bad request: {}", cause_of(error)));
  } catch (const Busy& error) {
    return error_response(503, error.what());
  }
}

}  // namespace gambeta::web
