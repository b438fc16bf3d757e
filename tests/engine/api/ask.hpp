#pragma once

#include <nlohmann/json.hpp>

#include "engine/api/api.hpp"

namespace gambeta::test {

using Json = nlohmann::json;

/// Everything that a route emits.
inline Json hear(std::string_view route, const Json& request) {
  static api::Engine engine;
  Json messages = Json::array();
  engine.call(route, request.dump(), [&](std::string_view json) {
    if (!json.empty()) messages.push_back(Json::parse(json));
    return true;
  });
  return messages;
}

inline Json ask(std::string_view route, const Json& request) { return hear(route, request).at(0); }

}  // namespace gambeta::test
