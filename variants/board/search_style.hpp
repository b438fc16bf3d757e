#pragma once

#include <string_view>
#include <vector>

// Every constant of the search, declared once: X(name, default, least, most). `gambeta spsa` tunes those before
// `draw_cost`. Margins are centipawns, most of them for each ply of depth, and reductions are hundredths of a ply.
// clang-format off
#define GAMBETA_SEARCH_CONSTANTS(X)                                                                                    \
  X(aspiration_window, 13, 5, 60)                                                                                      \
  /* Lazy evaluation: how far a quiet move's evaluation seldom strays from its parent's. 0 evaluates every node. */    \
  X(lazy_margin, 95, 30, 200)                                                                                          \
  /* What lazy evaluation gives for having the move, as it passes from one side to the other. */                       \
  X(tempo, 5, 0, 90)                                                                                                   \
  X(reverse_futility_margin, 60, 10, 200)                                                                              \
  /* Taken once off that margin. */                                                                                    \
  X(reverse_futility_relief, 14, 0, 60)                                                                                \
  X(razoring_margin, 268, 100, 800)                                                                                    \
  X(null_move_reduction, 4, 2, 6)                                                                                      \
  X(null_move_more_reduction, 67, 0, 200)                                                                              \
  X(null_move_margin, 214, 80, 400)                                                                                    \
  /* A null move needs a static evaluation so far above beta, less 14 for each ply. */                                 \
  X(null_move_lead, 120, -500, 300)                                                                                    \
  X(probcut_margin, 201, 80, 400)                                                                                      \
  /* A reduced node loses a further ply if the move to it cost its mover this much. */                                 \
  X(hindsight_margin, 40, 20, 200)                                                                                     \
  X(futility_base, 25, 10, 300)                                                                                        \
  X(futility_margin, 74, 30, 250)                                                                                      \
  X(capture_futility_margin, 110, 50, 1000)                                                                            \
  X(delta_margin, 147, 50, 500)                                                                                        \
  /* Late move pruning tries base + factor * depth^2 moves, or unless improving a percentage, and more by history. */  \
  X(lmp_base, 4, 1, 30)                                                                                                \
  X(lmp_factor, 3, 1, 15)                                                                                              \
  X(lmp_not_improving, 38, 20, 100)                                                                                    \
  X(lmp_history_divisor, 3600, 1500, 30000)                                                                            \
  X(history_pruning_margin, 5229, 1000, 12000)                                                                         \
  X(see_capture_margin, 215, 60, 300)                                                                                  \
  X(see_quiet_margin, 37, 5, 80)                                                                                       \
  X(good_capture_margin, 13, 0, 60)                                                                                    \
  /* Outside quiescence, a capture may lose more for each 1,024 of its rank. */                                        \
  X(good_capture_credit, 21, 0, 60)                                                                                    \
  /* Late move reductions start from base + factor * ln(depth) * ln(move number). */                                   \
  X(lmr_base, 97, 20, 160)                                                                                             \
  X(lmr_factor, 43, 20, 70)                                                                                            \
  X(lmr_history_divisor, 129, 40, 200)                                                                                 \
  X(pruning_history_divisor, 66, 30, 200)                                                                              \
  X(lmr_killer, 165, 0, 200)                                                                                           \
  X(lmr_tt_capture, 99, 0, 200)                                                                                        \
  X(lmr_capture, 168, 0, 250)                                                                                          \
  X(lmr_pv, 91, 0, 200)                                                                                                \
  X(lmr_tt_pv, 95, 0, 200)                                                                                             \
  X(lmr_cut_node, 114, 0, 250)                                                                                         \
  X(lmr_not_improving, 86, 0, 150)                                                                                     \
  /* For each pawn by which correction history changes the evaluation. */                                              \
  X(lmr_correction, 120, 0, 200)                                                                                       \
  /* The history that a quiet move earns for each centipawn that it adds to the evaluation. */                         \
  X(history_for_gain, 18, 0, 40)                                                                                       \
  X(history_bonus_slope, 453, 100, 900)                                                                                \
  X(history_bonus_limit, 2329, 800, 4000)                                                                              \
  /* What the moves that failed lose, as a percentage of the bonus. */                                                 \
  X(history_malus, 91, 30, 150)                                                                                        \
  X(lmr_capture_history_divisor, 95, 40, 400)                                                                          \
  /* Where the last moves' children have mostly been cut off. */                                                       \
  X(lmr_cut_children, 78, 0, 200)                                                                                      \
  /* A reduced move that beats the best score by so much gets a ply more, and by under so much a ply less. */          \
  X(deeper_margin, 35, 10, 150)                                                                                        \
  X(shallower_margin, 7, 0, 40)                                                                                        \
  /* A TT move is singular if all others fall short of it by so many sixteenths of a centipawn for each ply. */        \
  X(singular_depth, 6, 4, 10)                                                                                          \
  X(singular_margin, 34, 8, 96)                                                                                        \
  X(double_extension_margin, 16, 5, 150)                                                                               \
  X(correction_divisor, 112, 60, 400)                                                                                  \
  /* At full contempt: what a draw costs, and the most that is given up to set a trap. */                              \
  X(draw_cost, 20, 0, 200)                                                                                             \
  X(trap_stake, 30, 0, 1000)                                                                                           \
  /* Weighing traps may take this percentage of the search's own nodes, once so many plies have been reversible. */    \
  X(trap_share, 100, 0, 1000)                                                                                          \
  X(trap_after_plies, 20, 0, 100)                                                                                      \
  /* Shallower than this, what looks like a trap is mostly noise. */                                                   \
  X(trap_depth, 5, 2, 10)                                                                                              \
  /* Quiescence stands pat at this depth even under threat. */                                                         \
  X(quiescence_plies, 32, 32, 32)                                                                                      \
  /* After so many moves, it tries only recaptures and threats. */                                                     \
  X(quiescence_moves, 2, 1, 100)                                                                                       \
  /* The clock is spent as if this many turns were left. */                                                            \
  X(expected_turns, 24, 24, 24)
// clang-format on

namespace gambeta {

/// How boldly the search may prune in a game.
struct SearchStyle {
#define GAMBETA_DECLARE(name, value, least, most) int name = value;
  GAMBETA_SEARCH_CONSTANTS(GAMBETA_DECLARE)
#undef GAMBETA_DECLARE

  struct Constant {
    std::string_view name;
    int SearchStyle::*member;
    int least;
    int most;
  };
  static const std::vector<Constant>& constants();

  /// With the values of "name=value,name=value". Throws InputError.
  SearchStyle with(std::string_view assignments) const;
};

}  // namespace gambeta
