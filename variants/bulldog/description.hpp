#pragma once

#include <cstdint>

#include "variants/bulldog/piece.hpp"
#include "variants/royal/setup.hpp"

namespace gambeta::bulldog {

/// What tells the family's three games apart, known at compile time.
struct Description {
  int files;
  int ranks;
  bool fairy_pieces;  ///< Guards, angels and jokers, with the rule options and the seventh FEN field.
  int first_pawn_steps;
  bool long_guards;
  int castling_steps;
  int white_king_file;
  int black_king_file;

  /// 0 is the side's own first rank.
  constexpr int relative_rank(Color color, Square square) const {
    return color == Color::white ? rank_of(square) : ranks - 1 - rank_of(square);
  }

  constexpr bool on_rank(Color color, int relative, Square square) const {
    const Square first = square_at(0, color == Color::white ? relative : ranks - 1 - relative);
    return static_cast<unsigned>(square - first) < rank_stride;
  }

  constexpr Castling castling(Color color, Wing wing) const {
    const int rank = color == Color::white ? 0 : ranks - 1;
    const int step = wing == Wing::kingside ? 1 : -1;
    const Square king = square_at(color == Color::white ? white_king_file : black_king_file, rank);
    const Square rook = square_at(wing == Wing::kingside ? files - 1 : 0, rank);
    return {king, king + castling_steps * step, rook, king + (castling_steps - 1) * step};
  }
};

inline constexpr Description bulldog_game{.files = 10,
                                          .ranks = 8,
                                          .fairy_pieces = true,
                                          .first_pawn_steps = 2,
                                          .long_guards = false,
                                          .castling_steps = 3,
                                          .white_king_file = 5,
                                          .black_king_file = 4};

inline constexpr Description bulldog10_game{.files = 10,
                                            .ranks = 10,
                                            .fairy_pieces = true,
                                            .first_pawn_steps = 3,
                                            .long_guards = true,
                                            .castling_steps = 3,
                                            .white_king_file = 5,
                                            .black_king_file = 4};

inline constexpr Description chess_game{.files = 8,
                                        .ranks = 8,
                                        .fairy_pieces = false,
                                        .first_pawn_steps = 2,
                                        .long_guards = false,
                                        .castling_steps = 2,
                                        .white_king_file = 4,
                                        .black_king_file = 4};

}  // namespace gambeta::bulldog

/// Expands `X(description)` for each game. Source files use it to instantiate their templates.
#define GAMBETA_EACH_BULLDOG_GAME(X) X(bulldog_game) X(bulldog10_game) X(chess_game)
