#pragma once

#include <limits>

#include "variants/football/ordering.hpp"

namespace gambeta::football {

/// Rough judgements of one side's turns. Hundreds of turns leave the ball on a few dozen squares, so each square is
/// judged once, when first asked for, and as if no piece had moved.
class Prospects {
 public:
  /// Forgets the last position. Later calls must be given this one's pitch.
  void reset(const Pitch& pitch, Color side);

  /// Higher for a turn that should be tried sooner, in the units of ordering.hpp.
  int rank(const Pitch& pitch, Move turn) {
    // The turns of one piece move come together.
    if (Move(turn.from(), turn.to()) != piece_move_) judge_piece_move(pitch, turn);
    std::int16_t& ball_worth = worths_[ball_end(turn)];
    if (ball_worth == unknown) ball_worth = judge_ball(pitch, ball_end(turn));
    int worth = ball_worth + piece_worth_;
    if (moves_piece(turn)) ordering::add_joint_features(pitch, moving_, turn, Adder{weights_, worth});
    return worth;
  }

  /// The turn seems to leave the side a goal in one or two kicks.
  bool threatens(const Pitch& pitch, Move turn);

 private:
  static constexpr std::int16_t unknown = std::numeric_limits<std::int16_t>::min();
  static constexpr int most_targets = 8;

  struct Adder {
    const std::int16_t* weights;
    int& sum;

    void operator()(const WeightGroup& group, int index, int count) const {
      sum += weights[group.first + index] * count;
    }
  };

  void judge_piece_move(const Pitch& pitch, Move turn) {
    piece_move_ = {turn.from(), turn.to()};
    piece_worth_ = 0;
    ordering::add_piece_features(pitch, side_, turn, Adder{weights_, piece_worth_});
    if (moves_piece(turn)) moving_ = pitch.kind_at(turn.from());
  }

  std::int16_t judge_ball(const Pitch& pitch, Square end) const;
  void list_targets(const Pitch& pitch);

  const std::int16_t* weights_ = nullptr;
  Color side_ = Color::white;
  Square goal_ = Square::none;
  BySquare<std::int16_t> worths_;
  Move piece_move_{};
  int piece_worth_ = 0;
  Kind moving_ = Kind::king;
  /// The goal, and some squares from which a piece would score. None until they are needed.
  std::array<Square, most_targets> targets_{};
  int target_count_ = 0;
};

}  // namespace gambeta::football
