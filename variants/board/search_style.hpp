#pragma once

#include <string_view>
#include <vector>

// Every constant of the search, declared once: X(name, default, least, most). `gambeta spsa` tunes those that have a
// range. Margins are centipawns, most of them for each ply of depth, and reductions are hundredths of a ply.
// clang-format off
#define GAMBETA_SEARCH_CONSTANTS(X)                                                                                    \
  X(aspiration_window, 14, 5, 60)                                                                                      \
  /* Lazy evaluation: how far a quiet move's evaluation seldom strays from its parent's. 0 evaluates every node. */    \
  X(lazy_margin, 65, 30, 200)                                                                                          \
  /* What the evaluator gives for having the move, as it passes from one side to the other. */                         \
  X(tempo, 50, 10, 90)                                                                                                 \
  X(reverse_futility_margin, 70, 10, 200)                                                                              \
  X(razoring_margin, 250, 100, 800)                                                                                    \
  X(null_move_reduction, 4, 2, 6)                                                                                      \
  X(null_move_margin, 180, 80, 400)                                                                                    \
  X(futility_base, 90, 20, 300)                                                                                        \
  X(futility_margin, 90, 30, 250)                                                                                      \
  X(delta_margin, 180, 50, 500)                                                                                        \
  /* Late move pruning tries base + factor * depth^2 moves, halved unless improving. A base of 0 turns it off. */      \
  X(lmp_base, 0, 1, 120)                                                                                               \
  X(lmp_factor, 0, 1, 40)                                                                                              \
  X(history_pruning_margin, 3000, 1000, 8000)                                                                          \
  X(see_capture_margin, 95, 30, 200)                                                                                   \
  X(see_quiet_margin, 22, 5, 60)                                                                                       \
  X(good_capture_margin, 30, 0, 120)                                                                                   \
  /* Late move reductions start from base + factor * ln(depth) * ln(move number). */                                   \
  X(lmr_base, 80, 20, 160)                                                                                             \
  X(lmr_factor, 42, 20, 70)                                                                                            \
  X(lmr_history_divisor, 90, 40, 200)                                                                                  \
  X(pruning_history_divisor, 70, 30, 200)                                                                              \
  X(lmr_killer, 80, 0, 200)                                                                                            \
  X(lmr_tt_capture, 70, 0, 200)                                                                                        \
  X(lmr_capture, 100, 0, 200)                                                                                          \
  X(lmr_pv, 60, 0, 200)                                                                                                \
  X(lmr_tt_pv, 60, 0, 200)                                                                                             \
  X(lmr_cut_node, 130, 0, 250)                                                                                         \
  X(lmr_not_improving, 50, 0, 150)                                                                                     \
  X(history_bonus_slope, 220, 100, 500)                                                                                \
  X(history_bonus_limit, 1700, 800, 3000)                                                                              \
  X(lmr_capture_history_divisor, 100, 40, 400)                                                                         \
  /* Where the last moves' children have mostly been cut off. */                                                       \
  X(lmr_cut_children, 70, 0, 200)                                                                                      \
  /* A reduced move that beats the best score by so much gets a ply more, and by under so much a ply less. */          \
  X(deeper_margin, 45, 10, 150)                                                                                        \
  X(shallower_margin, 8, 0, 40)                                                                                        \
  /* A TT move is singular if all others fall short of it by so many sixteenths of a centipawn for each ply. */        \
  X(singular_depth, 6, 4, 10)                                                                                          \
  X(singular_margin, 24, 8, 96)                                                                                        \
  X(double_extension_margin, 25, 5, 150)                                                                               \
  X(correction_divisor, 130, 60, 400)                                                                                  \
  /* Quiescence stands pat at this depth even under threat. */                                                         \
  X(quiescence_plies, 32, 32, 32)                                                                                      \
  /* For so many plies it also tries quiet threats. */                                                                 \
  X(quiescence_threat_plies, 1, 1, 1)                                                                                  \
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
