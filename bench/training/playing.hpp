#pragma once

#include "bench/training/game_file.hpp"
#include "search/searcher.hpp"

// Quick games inside one process, for training and for tuning the search.
namespace gambeta::training {

struct Player {
  search::Searcher& searcher;
  const search::Settings& settings;
};

struct Conditions {
  search::Limits limits;
  int random_plies = 8;
  /// The percentage of turns that are played at random, and so get no score.
  int noise = 0;
  int most_plies = 320;
};

/// Plays from a random opening that the seed chooses, and adjudicates a game that is decided or dead. If `control`
/// stops it, its result is undecided.
TrainingGame play_game(const AnyGame& model, const ByColor<const Player*>& players, const Conditions& conditions,
                       std::uint64_t seed, const search::Control& control);

/// Calls `work(thread)` on so many threads, and passes on the first exception after setting `control.stop`.
void on_threads(int threads, search::Control& control, const std::function<void(int)>& work);

}  // namespace gambeta::training
