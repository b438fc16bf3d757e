#include "engine/frontends/http/service.hpp"

#include <algorithm>

#include "engine/api/limits.hpp"
#include "engine/frontends/http/page_files.hpp"
#include "variants/board/input_error.hpp"
#include "variants/board/text.hpp"

namespace gambeta::web {
namespace {

constexpr std::string_view json_type = "application/json";
constexpr std::string_view lines_type = "application/x-ndjson";
constexpr std::string_view routes_folder = "/api/";
constexpr std::string_view searches_folder = "/searches/";

/// Empty if the path names none.
std::string_view route_of(const Request& request) {
  if (!request.path.starts_with(routes_folder)) return {};
  const std::string_view route = std::string_view(request.path).substr(routes_folder.size());
  return api::is_route(route) ? route : std::string_view();
}

bool is_get(const Request& request) { return request.method == "GET" || request.method == "HEAD"; }

/// With any port, so that the board can be reached through a forwarded one.
bool is_loopback(std::string_view host) {
  const std::string_view name = host.substr(0, host.find(':'));
  const std::string_view port = host.substr(std::min(name.size() + 1, host.size()));
  return (name == "127.0.0.1" || equal_ignoring_case(name, "localhost")) && std::ranges::all_of(port, is_digit);
}

Response not_found(const Request& request) {
  return error_response(404, Message("api.not_found", quote(request.path)));
}

}  // namespace

Response error_response(int status, const Message& message) {
  return {status, std::string(json_type), api::error_json(message)};
}

Service::Service(const Options& options) : searches_(options) {
  for (const auto& variant : options.variant_file().variants) definitions_.append(variant->definition).push_back('\n');
}

std::optional<Response> Service::screen(const Request& request) {
  // A name that someone else controls can be pointed at this machine, and their page could then read the answers.
  if (!is_loopback(request.host)) return error_response(403, Message("api.foreign_host"));
  if (request.origin && !equal_ignoring_case(*request.origin, "http://" + request.host)) {
    return error_response(403, Message("api.foreign_origin"));
  }
  const bool is_post = request.method == "POST";
  const std::string_view route = route_of(request);
  if (route.empty()) {
    if (is_get(request) || (request.method == "DELETE" && request.path.starts_with(searches_folder))) return {};
    return is_post ? not_found(request) : error_response(405, Message("api.bad_method"));
  }
  if (is_get(request) && route == "variants") return std::nullopt;
  if (!is_post) return error_response(405, Message("api.needs_post", request.path));
  if (!equal_ignoring_case(trim(split(request.content_type, ';').front()), json_type)) {
    return error_response(415, Message("api.bad_content_type"));
  }
  return std::nullopt;
}

Response Service::handle(const Request& request) {
  if (std::optional<Response> refusal = screen(request)) return *std::move(refusal);
  if (request.path.starts_with(searches_folder)) return follow_search(request);
  const std::string_view route = route_of(request);
  if (request.path == "/variants.ini") return {200, "text/plain; charset=utf-8", definitions_};
  if (route.empty()) return page_file(request.path).value_or(not_found(request));

  api::Reply reply = api::accept(route, is_get(request) ? std::string_view("{}") : request.body);
  if (reply.search) return start_search(std::move(reply.search), request.will_poll);
  const int refused = request.body.size() > api::max_request_bytes ? 413 : 400;
  return {reply.is_refusal ? refused : 200, std::string(json_type), std::move(reply.json)};
}

Response Service::start_search(api::Search search, bool will_poll) {
  try {
    Stream stream = searches_.reserve(std::move(search));
    if (!stream) return error_response(503, Message("api.busy", max_searches));
    if (!will_poll) return {.content_type = std::string(lines_type), .stream = std::move(stream)};
    return {202, std::string(json_type), R"({"search":")" + polled_.start(std::move(stream)) + R"("})"};
  } catch (const InputError& error) {
    return error_response(400, error.message());
  } catch (const std::system_error& error) {
    return error_response(503, Message("api.search_not_started", error.what()));
  }
}

Response Service::follow_search(const Request& request) {
  const std::string name = request.path.substr(searches_folder.size());
  if (!is_get(request)) {
    polled_.stop(name);
    return {200, std::string(json_type), "{}"};
  }
  std::optional<std::string> lines = polled_.poll(name);
  return lines ? Response{200, std::string(lines_type), *std::move(lines)} : not_found(request);
}

}  // namespace gambeta::web
