#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "variants/any_game.hpp"

// Positions as plain text, in whole lines.
namespace gambeta {

/// The board from one side, with `(N)` for a shielded piece, `*` for the ball and `[ ]` around a goal, and then
/// what the squares alone do not say: the jokers' powers and the score.
std::string board_text(const AnyGame& game, Color bottom = Color::white, Speech speech = {});

/// The same with squares drawn by `draw`, each three columns wide.
std::string framed_board(const AnyGame& game, Color bottom, const std::function<std::string(Square)>& draw,
                         Speech speech);

/// A piece's letter in three columns, between two marks where they fit.
std::string letter_cell(const std::string& letter, std::string_view left, std::string_view right);

/// There must be a move.
std::unique_ptr<AnyGame> before_last_move(const AnyGame& game);

/// Such as "3. Nf3" or "3... Nd6", for a move that is yet to be played.
std::string numbered_move(const AnyGame& game, Move move);

/// Such as "* check" or "1-0 checkmate".
std::string status_text(const Status& status);

/// A table of each term for each side, in centipawns, and their total.
std::string evaluation_text(const AnyGame& game, const EvaluationChoice& choice = {});

}  // namespace gambeta
