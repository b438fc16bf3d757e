#pragma once

#include <optional>

#include "engine/core/match.hpp"
#include "engine/core/options.hpp"
#include "engine/records/reader.hpp"

namespace gambeta::terminal {

struct Setup {
  Options options;
  /// The side that the engine plays. With none, two people play.
  std::optional<Color> engine;
  search::Limits each_move;
  std::optional<TimeControl> time_control;
  std::optional<Duration> playing_time;
  /// For `load`.
  records::ReadOptions reading;
  /// The game to start or carry on.
  records::Record first_game;
};

/// Plays until `quit`, the end of input or Ctrl-C. Gives the exit status.
int run(const Setup& setup);

}  // namespace gambeta::terminal
