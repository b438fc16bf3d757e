#pragma once

#include <functional>
#include <string>
#include <vector>

#include "bench/training/game_file.hpp"
#include "engine/core/options.hpp"

namespace gambeta::learning {

struct Lesson {
  const AnyGame& start;
  const Options& options;
  /// The network's file. Its games and the record of its rounds lie in a folder of that name plus ".learning".
  std::string output;
  /// Games that were played elsewhere.
  std::vector<std::string> more_games;
  search::Clock::time_point deadline;
  int threads;
};

struct Outcome {
  int rounds = 0;
  /// The sum of the winners' leads, in this run and those before it.
  double elo = 0;
};

/// Rounds of self-play, training and a match against the last winner. Each new winner is written at once, and a run
/// that is stopped or killed loses no game. Throws InputError.
Outcome learn(const Lesson& lesson, search::Control& control, const training::Warn& warn,
              const std::function<void(const std::string&)>& tell);

}  // namespace gambeta::learning
