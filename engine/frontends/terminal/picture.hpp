#pragma once

#include <string>

#include "variants/any_game.hpp"

namespace gambeta::terminal {

/// `board_text` in 256 colours and Unicode, with the last move's squares marked.
std::string coloured_board(const AnyGame& game, Color bottom);

/// Whether standard output is a terminal that wants colours.
bool wants_colour();

}  // namespace gambeta::terminal
