#pragma once

#include <string>
#include <vector>

#include "variants/board/square.hpp"

// What a front end needs in order to show any game and take its moves, while knowing no rule.
namespace gambeta {

struct PieceView {
  Square square = Square::none;
  Color color = Color::white;
  char letter = 0;  ///< Upper case.
  bool shielded = false;
  char power = 0;            ///< For a joker with a power, that kind's letter in upper case.
  bool transparent = false;  ///< Lines pass through it, as next to a witch.
  bool frozen = false;
  bool pacified = false;
};

struct BoardView {
  int files = 0;
  int ranks = 0;
  std::vector<PieceView> pieces;
  Square checked_king = Square::none;

  /// Where each side wins by bringing its flag piece.
  ByColor<std::vector<Square>> flag_squares{};
  /// The checks that each side has still to give, or 0 where they are not counted.
  ByColor<int> checks_left{};

  // Games without a ball leave the rest as it is.
  Square ball = Square::none;
  ByColor<Square> goal{};  ///< The goal that each side defends.
  ByColor<int> score{};
  ByColor<bool> has_ball{};  ///< The side has a piece next to the ball.
  int goals_to_win = 0;      ///< 0 is no limit.
  int last_round = 0;        ///< 0 is no limit.

  /// Null for a square without one.
  const PieceView* piece_at(Square square) const;
};

/// One movement that a player makes by hand: a piece's move, its return home, or one kick of the ball.
struct Step {
  Square from = Square::none;
  Square to = Square::none;
  bool is_kick = false;
  char promotion = 0;  ///< Upper case.

  bool operator==(const Step&) const = default;
};

/// Where a turn stands after some of its steps.
struct TurnProgress {
  std::vector<Step> next;  ///< Every step that may follow.
  bool may_end = false;    ///< The steps so far are a legal turn.
  int kicks_left = 0;
};

/// The steps as a UCI move, such as "b7b8q" or "d1d4,e5g7".
std::string steps_text(const std::vector<Step>& steps);

}  // namespace gambeta
