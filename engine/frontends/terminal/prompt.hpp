#pragma once

#include <memory>
#include <optional>
#include <string>

#include "engine/core/line_reader.hpp"

namespace gambeta::terminal {

inline constexpr std::size_t max_typed_bytes = 65536;

/// Where the player's lines come from.
class Prompt {
 public:
  virtual ~Prompt() = default;
  /// Nothing at the end of input, or after Ctrl-C.
  virtual std::optional<InputLine> ask(const std::string& question) = 0;
};

/// On a terminal it has line editing and history. Piped lines are echoed, so that the output reads as a dialogue.
std::unique_ptr<Prompt> open_prompt();

}  // namespace gambeta::terminal
