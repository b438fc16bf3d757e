#include "engine/api/api.hpp"

#include <algorithm>
#include <array>
#include <variant>

#include "engine/api/game_json.hpp"
#include "engine/api/limits.hpp"
#include "engine/api/message_json.hpp"
#include "engine/api/routes.hpp"
#include "variants/board/input_error.hpp"
#include "variants/board/text.hpp"

namespace gambeta::api {
namespace {

using Plain = Json (*)(const Json&);
using AboutGame = Json (*)(const Game&, const Json&);
using Searching = Search (*)(const Game&, const Json&);

struct Route {
  std::string_view name;
  std::variant<Plain, AboutGame, Searching> answer;
};

constexpr std::array routes{
    Route{"ping", +[](const Json&) { return Json::object(); }},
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
    Route{"search", search_position},
    Route{"review", review_game},
    Route{"tables", probe_tables},
    Route{"draw", weigh_draw_offer},
};

const Route* find_route(std::string_view name) {
  const auto* const route = std::ranges::find(routes.data(), routes.data() + routes.size(), name, &Route::name);
  return route == routes.data() + routes.size() ? nullptr : route;
}

Reply answer_about(const Game& game, const Route& route, const Json& request) {
  if (const auto* const search = std::get_if<Searching>(&route.answer)) return {.search = (*search)(game, request)};
  return {dump(std::get<AboutGame>(route.answer)(game, request))};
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
    return with_json(json, [&](const Json& request) {
      if (const auto* const plain = std::get_if<Plain>(&found->answer)) return Reply{dump((*plain)(request))};
      // Engine::run would cut a longer search short.
      if (std::holds_alternative<Searching>(found->answer)) number_in(request, "moveTime", 1, max_search_time.count());
      std::vector<Message> warnings;
      auto position = read_game(request, &warnings);
      const bool adds_a_ply = route == "turn" || route == "move";
      if (adds_a_ply && position->moves().size() >= max_plies)
        throw InputError(Message("api.too_many_plies", max_plies));
      return answer_about(Game(std::move(position), std::move(warnings)), *found, request);
    });
  } catch (const InputError& error) {
    return refusal(error.message());
  }
}

Reply ask(const Game& game, std::string_view route, std::string_view json) {
  const Route* found = find_route(route);
  if (found == nullptr) throw InputError(Message("api.not_found", quote(route)));
  return with_json(json, [&](const Json& request) { return answer_about(game, *found, request); });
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
