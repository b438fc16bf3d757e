#pragma once

#include <algorithm>

// Pressing is football's contempt. A side that has the ball to itself near its own goal can sit on it to the end.
// Between equals that is worth as little as an open game, and so the evaluation learns. A side that plays to win must
// tell the two apart. All is in centipawns for that side.
namespace gambeta::football::pressing {

/// Until then a side plays its best game: a weaker one errs most in open play, which keeping the ball would avoid.
inline constexpr int first_round = 31;

/// A side's hold on the ball.
struct Hold {
  int outlets = 0;  ///< The squares to which it can kick the ball first.
  int neighbours = 0;
};

constexpr int bonus(Hold own, Hold rival) {
  constexpr int most_outlets = 10;
  const int own_worth = own.outlets == 0 ? 0 : 80 + 2 * std::min(own.outlets, most_outlets);
  const int rival_worth = rival.outlets == 0 ? 0 : 20 + 3 * std::min(rival.outlets, most_outlets);
  return own_worth - rival_worth + 2 * (own.neighbours - rival.neighbours);
}

/// For each ply by which the evaluation has faded.
inline constexpr int still_ply_cost = 3;

}  // namespace gambeta::football::pressing
