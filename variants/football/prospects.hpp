#pragma once

#include <limits>

#include "variants/football/pitch.hpp"
#include "variants/football/places.hpp"

namespace gambeta::football {

/// What makes a search likelier to pick a turn, in tenths of a unit of log odds. They are rounded from a softmax fit to
/// the moves of self-play games.
namespace odds {
inline constexpr int kicking = 10;
inline constexpr int kicks_alone = -23;
inline constexpr int ball_step_to_goal = 5;
inline constexpr int own_kicker = 8;
inline constexpr int rival_kicker = -10;
inline constexpr int rival_access = -6;
inline constexpr int rival_in_reach = -4;
inline constexpr int confinement = -12;
inline constexpr int piece_step_before = 3;  ///< For each step that the piece stood from the ball's last square.
inline constexpr int piece_step_after = -6;
inline constexpr int becoming_kicker = 11;
inline constexpr int taking_aim = 8;
inline constexpr ByKind<int> moving{{8, 0, 0, 4, 0}};
}  // namespace odds

/// Rough judgements of one side's turns. Hundreds of turns leave the ball on a few dozen squares, so each square is
/// judged once, when first asked for, and as if no piece had moved.
class Prospects {
 public:
  /// Forgets the last position. Later calls must be given this one's pitch.
  void reset(const Pitch& pitch, Color side) {
    side_ = side;
    goal_ = pitch.target_of(side);
    worths_.items.fill(unknown);
    worths_[Square::none] = 0;
    piece_move_ = {};
    piece_worth_ = odds::kicks_alone;
    target_count_ = 0;
  }

  /// Higher for a turn that should be tried sooner, in the units of `odds`.
  int rank(const Pitch& pitch, Move turn) {
    // The turns of one piece move come together.
    if (Move(turn.from(), turn.to()) != piece_move_) judge_piece_move(pitch, turn);
    std::int8_t& worth = worths_[ball_end(turn)];
    if (worth == unknown) worth = judge_ball(pitch, ball_end(turn));
    if (!moves_piece(turn)) return worth + piece_worth_;
    const Square ball = moves_ball(turn) ? ball_end(turn) : pitch.ball();
    return worth + piece_worth_ + odds::piece_step_before * steps_between(turn.from(), ball) +
           odds::piece_step_after * steps_between(turn.to(), ball) +
           ((neighbour_bits[ball - turn.to()] & piece_bits_) != 0 ? odds::becoming_kicker : 0);
  }

  /// The turn seems to leave the side a goal in one or two kicks.
  bool threatens(const Pitch& pitch, Move turn);

 private:
  static constexpr std::int8_t unknown = std::numeric_limits<std::int8_t>::min();
  static constexpr int most_targets = 8;

  void judge_piece_move(const Pitch& pitch, Move turn) {
    piece_move_ = {turn.from(), turn.to()};
    piece_worth_ = odds::kicks_alone;
    if (!moves_piece(turn)) return;
    const Kind kind = pitch.kind_at(turn.from());
    const auto aims = [&](Square from) { return static_cast<int>(pitch.tables().shots[kind][goal_ - from] != 0); };
    piece_worth_ = odds::moving[kind] + odds::taking_aim * (aims(turn.to()) - aims(turn.from()));
    piece_bits_ = pitch.tables().of_kind[kind];
  }

  std::int8_t judge_ball(const Pitch& pitch, Square ball) const;
  void list_targets(const Pitch& pitch);

  Color side_ = Color::white;
  Square goal_ = Square::none;
  BySquare<std::int8_t> worths_;
  Move piece_move_{};
  int piece_worth_ = 0;
  Kickers piece_bits_ = 0;
  /// The goal, and some squares from which a piece would score. None until they are needed.
  std::array<Square, most_targets> targets_{};
  int target_count_ = 0;
};

}  // namespace gambeta::football
