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

/// Where turns have kicks, some must be random, or the ball would lie still.
inline int usual_noise(const Variant& variant) { return variant.kicks_a_turn > 0 ? 8 : 0; }

inline int hash_megabytes_for(const Conditions& conditions) {
  return static_cast<int>(std::clamp<std::uint64_t>(conditions.limits.nodes.value_or(0) / 2000, 1, 256));
}

/// Plays from a random opening that the seed chooses, and adjudicates a game that is decided or dead. If `control`
/// stops it, its result is undecided. The `judge`, who is White unless one is given, turns down lopsided openings.
TrainingGame play_game(const AnyGame& model, const ByColor<const Player*>& players, const Conditions& conditions,
                       std::uint64_t seed, const search::Control& control, const Player* judge = nullptr);

/// Calls `work(thread)` on so many threads, and passes on the first exception after setting `control.stop`.
void on_threads(int threads, search::Control& control, const std::function<void(int)>& work);

}  // namespace gambeta::training
