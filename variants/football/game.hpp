#pragma once

#include "variants/board/game.hpp"
#include "variants/football/evaluator.hpp"
#include "variants/football/notation.hpp"
#include "variants/football/position.hpp"

// Joseph Boyer's football chess.
namespace gambeta::football {

inline constexpr Layout nine_by_nine{9, "RNBQ.KNBR", {{square_at(4, 4), square_at(4, 4)}}};
inline constexpr Layout eight_by_eight{8, "RNBQ.BNR", {{square_at(4, 4), square_at(4, 3)}}};

/// The mailbox's walls give the board its size, so both variants run the same code.
class Football : public Position {
 public:
  using Evaluator = football::Evaluator;
  using Notation = PositionNotation;

  static constexpr SearchStyle style{.aspiration_window = 20,
                                     .lazy_margin = 0,
                                     .reverse_futility_margin = 25,
                                     .reverse_futility_relief = 0,
                                     .razoring_margin = 600,
                                     .null_move_reduction = 3,
                                     .null_move_more_reduction = 0,
                                     .null_move_lead = -500,
                                     .futility_base = 80,
                                     .futility_margin = 65,
                                     .capture_futility_margin = 1000,
                                     .delta_margin = 400,
                                     .lmp_base = 20,
                                     .lmp_factor = 10,
                                     .lmp_not_improving = 50,
                                     .history_pruning_margin = 8000,
                                     .good_capture_credit = 0,
                                     .lmr_base = 40,
                                     .lmr_factor = 55,
                                     .history_bonus_slope = 300,
                                     .singular_depth = 10,
                                     .correction_divisor = 220,
                                     .draw_cost = 40,
                                     .trap_stake = 240,
                                     .trap_share = 400,
                                     .trap_after_plies = 0,
                                     .quiescence_plies = 2,
                                     .quiescence_moves = 100,
                                     .expected_turns = 45};

  explicit Football(const Position& position) : Position(position) {}
};

}  // namespace gambeta::football
