#pragma once

#include <string>
#include <vector>

#include "variants/board/view.hpp"

namespace gambeta::terminal {

/// The board in 256 colours and Unicode, with `board_notes` under it. The squares of `last_move` are marked.
std::string coloured_board(const BoardView& view, Color bottom, const std::vector<Step>& last_move);

/// Whether standard output is a terminal that wants colours.
bool wants_colour();

}  // namespace gambeta::terminal
