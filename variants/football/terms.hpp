#pragma once

#include <array>

#include "variants/board/weights.hpp"
#include "variants/football/piece.hpp"
#include "variants/football/rules.hpp"

// The evaluation's weights. Having the move changes the worth of nearly everything, so most groups have two halves: the
// first for the side to move and the second for the side that waits. A count past the end of a half takes its last
// weight. "Opening" values hold in open play, and "ending" values while an edge confines the ball.
namespace gambeta::football::terms {

using Use = WeightGroup::Use;

inline constexpr int roles = 2;
/// Squares as a side sees them: by rank from its own goal, then by distance from the goals' file.
inline constexpr int files_from_goal = largest_side - goal_file;
inline constexpr int folded_squares = largest_side * files_from_goal;

inline constexpr WeightGroup goal_lead{"score", "goal_lead", 0, 1, Use::fixed};
/// For each goal of a lead, and each round by which the end has come into sight.
inline constexpr WeightGroup late_lead = goal_lead.then("rounds left", "late_lead", 1, Use::fixed);

/// By king steps from the goal that the side attacks.
inline constexpr WeightGroup ball_steps = late_lead.then("ball proximity", "ball_steps", roles* largest_side);
/// By the kicks that the ball is from that goal: one roll, one leap, a pass to a shooter, more.
inline constexpr WeightGroup ball_kicks = ball_steps.then("ball proximity", "ball_kicks", roles * 4);
/// By the fewest king steps from that goal to which the side can kick the ball in its turn.
inline constexpr WeightGroup ball_carry = ball_kicks.then("ball proximity", "ball_carry", roles* largest_side);

/// By the pieces that can kick the ball as they stand.
inline constexpr WeightGroup kickers = ball_carry.then("possession", "kickers", roles * 3);
/// By the moves that bring another kicker.
inline constexpr WeightGroup approaches = kickers.then("possession", "approaches", roles * 6);
/// The side can get a kick in, and the other cannot.
inline constexpr WeightGroup sole_access = approaches.then("possession", "sole_access", roles);

/// By the squares from which a piece, as it stands, would score.
inline constexpr WeightGroup open_shots = sole_access.then("shooting lanes", "open_shots", roles * 5);
/// For each such square whose lane is blocked.
inline constexpr WeightGroup blocked_shots = open_shots.then("shooting lanes", "blocked_shots", roles);

/// By the squares, in threes, to which the side can kick the ball first.
inline constexpr WeightGroup outlets = blocked_shots.then("passing chains", "outlets", roles * 8);
/// By those of them where another kicker waits.
inline constexpr WeightGroup relays = outlets.then("passing chains", "relays", roles * 8);

/// For each open square on the lines into the side's own goal: along the rank, the diagonals, the file.
inline constexpr WeightGroup open_lane = relays.then("goal cover", "open_lane", 3);
/// For each empty square a knight's leap from that goal.
inline constexpr WeightGroup open_leap = open_lane.then("goal cover", "open_leap");

/// For each piece, by its kind and its king steps from the ball, from one on.
inline constexpr int ball_distances = 6;
inline constexpr WeightGroup piece_distance =
    open_leap.then("distance to ball", "piece_distance", roles* kinds* ball_distances);

/// For each piece, by its kind and its folded square.
inline constexpr WeightGroup placement = piece_distance.then("placement", "placement", kinds* folded_squares);

inline constexpr std::array all{goal_lead,  late_lead,   ball_steps,     ball_kicks,    ball_carry, kickers,
                                approaches, sole_access, open_shots,     blocked_shots, outlets,    relays,
                                open_lane,  open_leap,   piece_distance, placement};

}  // namespace gambeta::football::terms
