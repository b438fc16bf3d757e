// What a position tells the search about its moves.
#include <algorithm>

#include "variants/football/position.hpp"

namespace gambeta::football {
namespace {

constexpr int goal_value = 1000;

/// A number below `max_squares`, which is 0 for Square::none.
constexpr BySquare<std::uint8_t> dense_number = [] {
  BySquare<std::uint8_t> numbers;
  for (int number = 0; number < max_squares; ++number) {
    numbers[square_at(number % largest_side, number / largest_side)] = static_cast<std::uint8_t>(number);
  }
  return numbers;
}();

}  // namespace

Move* Position::generate(Stage stage, Move* out) const {
  const auto all_but = [&](auto unwanted) { return std::remove_if(out, generate_legal(out), unwanted); };
  const bool own_goals_count = !is_match_point(~match_.side) && !is_stopped();
  switch (stage) {
    case Stage::forcing:
      if (!chance() && !(own_goals_count && find_shot(pitch_, match_.side, pitch_.target_of(~match_.side)))) return out;
      return all_but([this](Move move) { return !is_forcing(move); });
    case Stage::quiet:
      if (!chance() && !own_goals_count) return generate_legal(out);
      return all_but([this](Move move) { return is_forcing(move); });
    case Stage::threats: break;
  }
  return all_but([this](Move move) { return !may_threaten(move); });
}

bool Position::may_parry(Move move) const {
  if (moves_ball(move)) return !is_own_goal(move) || is_forcing(move);
  return !threat() || threat().is_blocked_on(move.to(), pitch_.ball());
}

bool Position::may_threaten(Move move) const {
  const Square ball = moves_ball(move) ? ball_end(move) : pitch_.ball();
  const Square goal = pitch_.target_of(match_.side);
  const Kickers needed = pitch_.tables().sending[goal - ball];
  const Kickers possible = pitch_.kickers(match_.side)[ball] | neighbour_bits[ball - move.to()];
  if ((needed & possible) == 0 || pitch_.at(ball) == Cell::goal) return false;
  return Kicks(pitch_, match_.side, move).can_kick(ball, goal);
}

int Position::gain(Move move) const {
  if (scores(move)) return goal_value;
  return is_own_goal(move) ? -goal_value : 0;
}

int Position::quiet_hint(Move move) const {
  if (is_own_goal(move)) return -100'000;
  if (!moves_ball(move)) return 0;
  const Square goal = pitch_.target_of(match_.side);
  return 4000 + 1000 * (distance(pitch_.ball(), goal) - distance(ball_end(move), goal));
}

int Position::move_slot(Move move) const {
  const int mover = moves_ball(move) ? kinds : static_cast<int>(pitch_.kind_at(move.from()));
  const Square to = moves_ball(move) ? ball_end(move) : move.to();
  return (static_cast<int>(match_.side) * (kinds + 1) + mover) * max_squares + dense_number[to];
}

int Position::history_slot(Move move) const {
  const int mover = moves_piece(move) ? static_cast<int>(pitch_.kind_at(move.from())) : kinds;
  const Square to = moves_piece(move) ? move.to() : ball_end(move);
  const int group = 2 * static_cast<int>(match_.side) + static_cast<int>(moves_ball(move));
  return (group * (kinds + 1) + mover) * max_squares + dense_number[to];
}

}  // namespace gambeta::football
