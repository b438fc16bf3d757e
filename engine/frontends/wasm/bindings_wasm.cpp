// The engine's routes as functions of a WebAssembly module. web/library/engine/host.js is the other side.
#include <emscripten/bind.h>

#include "engine/api/api.hpp"
#include "variants/board/input_error.hpp"
#include "variants/games/networks.hpp"

namespace gambeta::wasm {
namespace {

/// An instance that never searches never claims the memory of a transposition table.
void call(const std::string& route, const std::string& json, const emscripten::val& hear) {
  const api::Emit emit = [&](std::string_view text) { return hear(std::string(text)).isTrue(); };
  const api::Reply reply = api::accept(route, json);
  if (reply.search) {
    static api::Engine engine;
    search::Control control;
    engine.run(reply.search, control, emit);
  } else {
    emit(reply.json);
  }
}

/// Gives the refusal as JSON, or nothing.
std::string supply_network(const std::string& bytes) {
  try {
    network::supply(network::Network::read(bytes));
    return "";
  } catch (const InputError& error) {
    return api::error_json(error.message());
  }
}

EMSCRIPTEN_BINDINGS(gambeta) {
  emscripten::function("call", &call);
  emscripten::function("supplyNetwork", &supply_network);
}

}  // namespace
}  // namespace gambeta::wasm
