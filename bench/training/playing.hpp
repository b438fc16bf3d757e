#pragma once

#include "bench/training/game_file.hpp"
#include "search/searcher.hpp"

// Quick games inside one process, for training and for tuning the search.
namespace gambeta::training {

struct Player {
  search::Searcher& searcher;
  const search::Settings& settings;
  /// By how many steps he is worse than he could be: he thinks less, and from the second on overlooks moves.
  int handicap = 0;
};

struct Conditions {
  search::Limits limits;
  int random_plies = 8;
  /// The percentage of turns that are played at random, and so get no score.
  int noise = 0;
  /// The percentage of games in which one side has a handicap.
  int uneven = 0;
  int most_plies = 320;
  /// A game ends once the ball has lain still for so long.
  int most_still_plies = most_plies;
};

/// In a game of goals, some turns must be random and most games uneven, or the ball would lie still.
inline Conditions usual_conditions(const Variant& variant, std::uint64_t nodes) {
  const search::Limits limits{.nodes = nodes, .enough_nodes = nodes / 2};
  if (!variant.inputs.are_for_forecasts()) return {.limits = limits};
  return {.limits = limits, .random_plies = 2, .noise = 3, .uneven = 75, .most_still_plies = 24};
}

inline int hash_megabytes_for(const Conditions& conditions) {
  return static_cast<int>(std::clamp<std::uint64_t>(conditions.limits.nodes.value_or(0) / 2000, 1, 256));
}

/// Plays from a random opening that the seed chooses, and adjudicates a game that is decided or dead. If `control`
/// stops it, its result is undecided. The `judge`, who is White unless one is given, turns down lopsided openings.
TrainingGame play_game(const AnyGame& model, const ByColor<const Player*>& players, const Conditions& conditions,
                       std::uint64_t seed, const search::Control& control, const Player* judge = nullptr);

/// Plays `record` on from the position of `game`, which its moves have reached.
void play_on(AnyGame& game, TrainingGame& record, const ByColor<const Player*>& players, const Conditions& conditions,
             Random& random, const search::Control& control);

/// Calls `work(thread)` on so many threads, and passes on the first exception after setting `control.stop`.
void on_threads(int threads, search::Control& control, const std::function<void(int)>& work);

}  // namespace gambeta::training
