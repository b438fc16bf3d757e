#include "engine/api/api.hpp"

#include <algorithm>
#include <array>

#include "engine/api/game_json.hpp"
#include "engine/api/limits.hpp"
#include "engine/api/message_json.hpp"
#include "engine/api/routes.hpp"
#include "variants/board/input_error.hpp"
#include "variants/board/text.hpp"

namespace gambeta::api {
namespace {

struct Route {
  std::string_view name;
  Json (*answer)(const Json&) = nullptr;
  Search (*search)(const Json&) = nullptr;
};

constexpr std::array routes{
    Route{"ping", [](const Json&) { return Json::object(); }},
    Route{"variants", list_variants},
    Route{"define", read_variants},
    Route{"rules", state_rules},
    Route{"position", show_position},
    Route{"evaluation", evaluate_position},
    Route{"moves", list_moves},
    Route{"turn", follow_turn},
    Route{"move", read_typed_move},
    Route{"diagram", draw_diagram},
    Route{"read", read_games},
    Route{"pgn", write_pgn},
    Route{"book", look_up_book},
    Route{"search", nullptr, search_position},
    Route{"review", nullptr, review_game},
    Route{"tables", nullptr, probe_tables},
    Route{"draw", nullptr, weigh_draw_offer},
};

const Route* find_route(std::string_view name) {
  const auto* const route = std::ranges::find(routes.data(), routes.data() + routes.size(), name, &Route::name);
  return route == routes.data() + routes.size() ? nullptr : route;
}

/// The library's message without its "[json.exception.type_error.302] ".
std::string_view cause_of(const Json::exception& error) {
  constexpr std::size_t longest = 200;
  const std::string_view message = error.what();
  return message.substr(message.find(' ') + 1, longest);
}

Reply refusal(const Message& message) { return {.json = error_json(message), .is_refusal = true}; }

}  // namespace

bool is_route(std::string_view route) { return find_route(route) != nullptr; }

std::string error_json(const Message& message) {
  return dump({{"error", message.text()}, {"message", message_json(message)}});
}

Reply accept(std::string_view route, std::string_view json) {
  const Route* found = find_route(route);
  if (found == nullptr) return refusal(Message("api.not_found", quote(route)));
  if (json.size() > max_request_bytes) return refusal(Message("api.too_large", max_request_bytes >> 20U));
  try {
    const Json request = Json::parse(json);
    if (!request.is_object()) return refusal(Message("api.not_an_object"));
    return found->search != nullptr ? Reply{.search = found->search(request)} : Reply{dump(found->answer(request))};
  } catch (const InputError& error) {
    return refusal(error.message());
  } catch (const Json::exception& error) {
    return refusal(Message("api.bad_request", cause_of(error)));
  }
}

void Engine::call(std::string_view route, std::string_view json, const Emit& emit) {
  const Reply reply = accept(route, json);
  search::Control control;
  if (reply.search) {
    run(reply.search, control, emit);
  } else {
    emit(reply.json);
  }
}

void Engine::run(const Search& search, search::Control& control, const Emit& emit) {
  const auto deadline = search::Clock::now() + max_search_time;
  // After a "no" nothing more is emitted: a search cut short must not pass for a finished one.
  bool is_wanted = true;
  const Emit pass_on = [&](std::string_view json) {
    is_wanted = is_wanted && emit(json);
    if (!is_wanted || search::Clock::now() >= deadline) control.stop = true;
    return is_wanted;
  };
  try {
    search(session_, control, pass_on);
    pass_on(R"({"done":true})");
  } catch (const std::exception& error) {
    pass_on(error_json(Message("api.search_failed", error.what())));
  }
}

}  // namespace gambeta::api
