#pragma once

#include "variants/football/pitch.hpp"

namespace gambeta::football {

/// A queen in the middle of the larger board has this many moves, and no piece has more.
inline constexpr int max_piece_moves = 4 * (largest_side - 1);
/// Each piece move, and none, with each square that the side's own pieces leave for the ball.
inline constexpr int max_turns = (max_pieces * max_piece_moves + 1) * (max_squares - max_pieces);

/// Writes every turn of `side`, one for each piece move and last square of the ball, and returns their end.
Move* generate_turns(const Pitch& pitch, Color side, Move* out);

/// The turns that kick with no more preparation than is needed: kicks alone if the side can, else a move to the ball
/// first.
Move* generate_direct_kicks(const Pitch& pitch, Color side, Move* out);

/// Whether any 24 bits are one of those turns.
bool is_turn(const Pitch& pitch, Color side, Move move);

}  // namespace gambeta::football
