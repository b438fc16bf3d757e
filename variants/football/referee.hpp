#pragma once

#include <optional>
#include <vector>

#include "variants/board/variant.hpp"
#include "variants/football/position.hpp"

namespace gambeta::football {

/// The rule that something breaks, in words for a player; nothing if it breaks none.
using Objection = std::optional<Message>;

inline Message noun_of(Kind kind) { return orthodox_piece(letter_of(kind)).noun(); }

/// Follows one turn step by step, as a person makes it.
class Referee {
 public:
  explicit Referee(const Position& position);

  Objection objection_to(const Step& step) const;
  Objection objection_to_ending() const;
  /// There must be no objection to the step.
  void play(const Step& step);

  /// The steps that may follow and lead to a legal turn.
  std::vector<Step> next_steps() const;
  int kicks_left() const;
  Square ball() const { return pitch_.ball(); }
  /// The steps so far as one move.
  Move turn() const;

 private:
  Objection objection_to_piece_move(Square from, Square to) const;
  Objection objection_to_kick(Square from, Square to) const;
  Message why_nobody_kicks_to(Square to) const;
  Message why_not_by(Player kicker, Square to) const;
  Message describe(Square square) const;

  Pitch pitch_;
  Color side_;
  bool stopped_;
  Square first_ball_;
  Move piece_move_{};
  int kicks_ = 0;
};

}  // namespace gambeta::football
