#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>

#include "engine/core/session.hpp"
#include "messages/message.hpp"

// The engine as JSON in and JSON out, for any transport. It starts no thread and keeps no game.
// docs/browser-api.md gives the routes.
namespace gambeta::api {

class Game;

/// Takes one JSON object, and says whether more are wanted: a search stops at the first "no". While a search has no
/// news it still asks now and then, with an empty text.
using Emit = std::function<bool(std::string_view json)>;

/// The work that a request to search asks for.
using Search = std::function<void(Session&, const search::Control&, const Emit&)>;

/// A request that has been read: either its whole answer, or a search that is still to run.
struct Reply {
  std::string json = {};
  bool is_refusal = false;
  Search search = {};
};

class Engine {
 public:
  /// Of `options`, those of the engine apply to every search. Throws InputError if Hash cannot be allocated.
  explicit Engine(const Options& options = {}) : session_(options) {}

  /// Emits one answer, or a search's reports and then {"done": true}. Whatever goes wrong is emitted as an error.
  void call(std::string_view route, std::string_view json, const Emit& emit);

  /// The second half of `call`. A caller with a second thread may also end the search through `control`.
  void run(const Search& search, search::Control& control, const Emit& emit);

 private:
  Session session_;
};

bool is_route(std::string_view route);

/// The first half of `call`, for a transport that must know how a request fares before it answers. It needs no engine,
/// and any number of threads may use it.
Reply accept(std::string_view route, std::string_view json);

/// The same for a route about a game, which is at hand and not in the request. Throws InputError.
Reply ask(const Game& game, std::string_view route, std::string_view json);

/// {"error": its English text, "message": the message in full}
std::string error_json(const Message& message);

}  // namespace gambeta::api
