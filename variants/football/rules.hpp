#pragma once

#include <string_view>
#include <vector>

#include "variants/board/move.hpp"
#include "variants/board/option.hpp"
#include "variants/board/square.hpp"
#include "variants/board/status.hpp"

namespace gambeta::football {

inline constexpr int max_kicks = 3;
inline constexpr int largest_side = 9;
inline constexpr int max_squares = largest_side * largest_side;
inline constexpr int goal_file = 4;

/// What sets one variant apart from the other.
struct Layout {
  int size;                    ///< Files, and ranks.
  std::string_view home_rank;  ///< Either side's pieces at kick-off, with a dot for the goal.
  ByColor<Square> kick_off;    ///< Where the ball lies when this side kicks off.

  constexpr int home_of(Color side) const { return side == Color::white ? 0 : size - 1; }
  /// The goal that this side defends.
  constexpr Square goal_of(Color side) const { return square_at(goal_file, home_of(side)); }
};

/// The rule options.
struct MatchRules {
  int goals = 1;     ///< 0 is no limit.
  int rounds = 100;  ///< 0 is no limit.
  bool any_direction = false;
  bool kick_after_move = true;
  bool side_shots = true;

  static std::vector<OptionSpec> options();
  static MatchRules from(const OptionValues& values);
};

/// However a match ends, the side with more goals wins.
constexpr Result result_on_goals(const ByColor<int>& score) {
  const int lead = score[Color::white] - score[Color::black];
  return lead == 0 ? Result::draw : win_for(lead > 0 ? Color::white : Color::black);
}

// A turn is a piece's two squares and the ball's last square. Square::none stands for whichever does not move, so that
// a remembered piece move keeps its meaning wherever the ball lies.
constexpr Move make_turn(Square from, Square to, Square ball) { return {from, to, static_cast<std::uint8_t>(ball)}; }
constexpr Move kicks_alone(Square ball) { return make_turn(Square::none, Square::none, ball); }
constexpr Square ball_end(Move turn) { return static_cast<Square>(turn.detail()); }
constexpr bool moves_piece(Move turn) { return turn.from() != Square::none; }
constexpr bool moves_ball(Move turn) { return ball_end(turn) != Square::none; }

}  // namespace gambeta::football
