#pragma once

#include <functional>
#include <string>

#include "bench/selfplay/plan.hpp"
#include "bench/training/playing.hpp"

namespace gambeta::training {

/// The games that one file is to hold.
struct Batch {
  std::string path;
  /// Says how they are played. A file with other words here is refused.
  std::string description;
  search::Settings settings;
  Conditions conditions;
  std::int64_t games = most_games;
  std::uint64_t seed = 1;
  selfplay::Shard shard = {};
  int threads = 1;
};

struct Stock {
  std::int64_t games = 0;  ///< In the file.
  std::int64_t new_positions = 0;
};

/// Plays those that the file lacks, until `control` stops it or `goes_on` is false. That is asked after each game, by
/// one thread at a time. Throws InputError.
Stock generate_games(const AnyGame& model, const Batch& batch, search::Control& control, const Warn& warn,
                     const std::function<bool(const Stock&)>& goes_on);

}  // namespace gambeta::training
