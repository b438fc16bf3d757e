#pragma once

#include <optional>

#include "engine/records/reader.hpp"
#include "engine/records/script.hpp"

namespace gambeta::records {

struct Reading {
  ReadGame game;
  Script::Place start;
  Script::Place end;
  /// The script still holds its lines, which it does not for a very long game.
  bool can_be_read_again = true;
};

/// Finds the first game from `place` on, and where it ends. `guess` is the variant to take if the game names none.
std::optional<Reading> parse_game(Script& script, Script::Place place, const ReadOptions& options,
                                  const Variant* guess = nullptr);

}  // namespace gambeta::records
