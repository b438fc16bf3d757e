#pragma once

#include <span>
#include <string_view>

namespace gambeta::fuzz {

/// Feeds any bytes to one parser. It throws if a promise is broken; a clean refusal of the input is no fault.
struct Target {
  std::string_view name;
  void (*run)(std::string_view input);
};

std::span<const Target> targets();

}  // namespace gambeta::fuzz
