#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "variants/any_game.hpp"

// Positions as plain ASCII, in whole lines.
namespace gambeta {

/// The board from one side, with `(N)` for a shielded piece, `*` for the ball and `[ ]` around a goal, and then
/// `board_notes`.
std::string board_text(const BoardView& view, Color bottom = Color::white);

/// The same with squares drawn by `draw`, each three columns wide.
std::string framed_board(const BoardView& view, Color bottom, const std::function<std::string(Square)>& draw);

/// What the squares alone do not say: the jokers' powers and the score. Each note is a line without its end.
std::vector<std::string> board_notes(const BoardView& view);

/// Such as "* check" or "1-0 checkmate".
std::string status_text(const Status& status);

/// How a game ended, for people: "White mates", "Draw by repetition".
std::string ending_text(const Status& status);

/// A table of each term for each side, in centipawns, and their total.
std::string evaluation_text(const AnyGame& game, const std::vector<std::string>& terms_off = {});

/// Such as "knight" for 'N'.
std::string_view piece_name(char letter);

}  // namespace gambeta
