#pragma once

#include <limits>
#include <memory>

#include "bench/training/game_file.hpp"
#include "bench/tuning/samples.hpp"

namespace gambeta::tuning {

struct Games {
  std::shared_ptr<const Variant> variant;
  int count = 0;
  Samples training;
  /// Of every tenth game, to show whether what was learnt carries over.
  Samples held_out;
};

/// The calm positions of these files' games, until there are `most_positions` to fit. Throws InputError.
Games read_games(const std::vector<std::string>& paths, float lambda, const training::Warn& warn,
                 std::size_t most_positions = std::numeric_limits<std::size_t>::max());

}  // namespace gambeta::tuning
