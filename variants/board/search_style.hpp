#pragma once

#include <string_view>
#include <vector>

// Every constant of the search, declared once: X(name, default, least, most). `gambeta spsa` tunes those before
// `draw_cost`. Margins are centipawns, most of them for each ply of depth, and reductions are hundredths of a ply.
// clang-format off
#define GAMBETA_SEARCH_CONSTANTS(X)                                                                                    \
  X(aspiration_window, 14, 5, 60)                                                                                      \
  /* Lazy evaluation: how far a quiet move's evaluation seldom strays from its parent's. 0 evaluates every node. */    \
  X(lazy_margin, 86, 30, 200)                                                                                          \
  /* What lazy evaluation gives for having the move, as it passes from one side to the other. */                       \
  X(tempo, 14, 0, 90)                                                                                                  \
  X(reverse_futility_margin, 68, 10, 200)                                                                              \
  X(razoring_margin, 289, 100, 800)                                                                                    \
  X(null_move_reduction, 4, 2, 6)                                                                                      \
  X(null_move_margin, 179, 80, 400)                                                                                    \
  X(probcut_margin, 190, 80, 400)                                                                                      \
  /* A reduced node loses a further ply if the move to it cost its mover this much. */                                 \
  X(hindsight_margin, 60, 20, 200)                                                                                     \
  X(futility_base, 45, 10, 300)                                                                                        \
  X(futility_margin, 75, 30, 250)                                                                                      \
  X(delta_margin, 138, 50, 500)                                                                                        \
  /* Late move pruning tries base + factor * depth^2 moves, halved unless improving. */                                \
  X(lmp_base, 4, 1, 30)                                                                                                \
  X(lmp_factor, 3, 1, 15)                                                                                              \
  X(history_pruning_margin, 5848, 1000, 12000)                                                                         \
  X(see_capture_margin, 221, 60, 300)                                                                                  \
  X(see_quiet_margin, 37, 5, 80)                                                                                       \
  X(good_capture_margin, 11, 0, 60)                                                                                    \
  /* Late move reductions start from base + factor * ln(depth) * ln(move number). */                                   \
  X(lmr_base, 94, 20, 160)                                                                                             \
  X(lmr_factor, 44, 20, 70)                                                                                            \
  X(lmr_history_divisor, 110, 40, 200)                                                                                 \
  X(pruning_history_divisor, 70, 30, 200)                                                                              \
  X(lmr_killer, 85, 0, 200)                                                                                            \
  X(lmr_tt_capture, 70, 0, 200)                                                                                        \
  X(lmr_capture, 142, 0, 250)                                                                                          \
  X(lmr_pv, 81, 0, 200)                                                                                                \
  X(lmr_tt_pv, 52, 0, 200)                                                                                             \
  X(lmr_cut_node, 110, 0, 250)                                                                                         \
  X(lmr_not_improving, 52, 0, 150)                                                                                     \
  /* For each pawn by which correction history changes the evaluation. */                                              \
  X(lmr_correction, 80, 0, 200)                                                                                        \
  /* The history that a quiet move earns for each centipawn that it adds to the evaluation. */                         \
  X(history_for_gain, 14, 0, 40)                                                                                       \
  X(history_bonus_slope, 519, 100, 900)                                                                                \
  X(history_bonus_limit, 2287, 800, 4000)                                                                              \
  /* What the moves that failed lose, as a percentage of the bonus. */                                                 \
  X(history_malus, 74, 30, 150)                                                                                        \
  X(lmr_capture_history_divisor, 107, 40, 400)                                                                         \
  /* Where the last moves' children have mostly been cut off. */                                                       \
  X(lmr_cut_children, 47, 0, 200)                                                                                      \
  /* A reduced move that beats the best score by so much gets a ply more, and by under so much a ply less. */          \
  X(deeper_margin, 42, 10, 150)                                                                                        \
  X(shallower_margin, 7, 0, 40)                                                                                        \
  /* A TT move is singular if all others fall short of it by so many sixteenths of a centipawn for each ply. */        \
  X(singular_depth, 6, 4, 10)                                                                                          \
  X(singular_margin, 32, 8, 96)                                                                                        \
  X(double_extension_margin, 17, 5, 150)                                                                               \
  X(correction_divisor, 109, 60, 400)                                                                                  \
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
