#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>

// In a game of goals, a network that stands alone gives two chances: that the side to move scores next, and that it
// concedes next. Each is discounted for every ply until the goal, so a position that is slow to yield one is worth
// less.
namespace gambeta::network {

inline constexpr int goal_centipawns = 1000;
/// What is left of a goal for each ply that it is away.
inline constexpr float goal_discount = 0.97F;
/// The most steps by which one player can be better than the other.
inline constexpr int widest_gap = 3;

/// The buckets whose outputs are the two chances' log-odds, and the centipawns of output that multiply the odds by e.
inline constexpr int scoring_bucket = 0;
inline constexpr int conceding_bucket = 1;
inline constexpr int log_odds_centipawns = 100;

/// Each chance is in sixteenths of a centipawn.
struct Forecast {
  static constexpr int certain = 16 * goal_centipawns;

  static int chance_of(int output) {
    constexpr int reach = 10 * log_odds_centipawns;
    static const auto chances = [] {
      std::array<std::int16_t, 2 * reach + 1> table{};
      for (int at = -reach; at <= reach; ++at)
        table[reach + at] = static_cast<std::int16_t>(certain / (1 + std::exp(-at / double{log_odds_centipawns})));
      return table;
    }();
    return chances[reach + std::clamp(output, -reach, reach)];
  }

  int centipawns() const { return (scoring - conceding) / (certain / goal_centipawns); }

  int scoring;
  int conceding;
};

}  // namespace gambeta::network
