#pragma once

#include "bench/book/tree.hpp"

namespace gambeta::book {

/// The rating of a searched position's best move. Nothing for a position that has not been searched.
std::optional<Rating> best_rating(const Node& node);

/// Gives every move the minimax score of the positions after it. A line that goes round for ever is a draw.
void back_up(Tree& tree);

}  // namespace gambeta::book
