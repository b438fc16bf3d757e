#pragma once

#include <optional>
#include <vector>

#include "bench/training/game_file.hpp"

// What a network should say of each position in a game, by temporal-difference learning, TD(lambda): the search's score
// is blended with those that follow it, up to the result or the next random move. Each later ply weighs `lambda` times
// as much as the one before.
namespace gambeta::training {

/// For the mover, as in Positions::Sample.
struct Target {
  float score;
  float points;
};

/// One for each move, if there is anything to learn.
using Targets = std::vector<std::optional<Target>>;

/// Centipawns, and the game's result. A position that is decided has none.
Targets score_targets(const AnyGame& start, const TrainingGame& game, float lambda);

/// The two chances' difference, and their sum, which is told by the game's next goal alone. A forced goal counts
/// exactly.
Targets forecast_targets(const AnyGame& start, const TrainingGame& game, float lambda);

}  // namespace gambeta::training
