#pragma once

#include <functional>
#include <string>
#include <vector>

#include "variants/any_game.hpp"

namespace gambeta {

/// Spells a move of the game's present position.
using MoveSpeller = std::function<std::string(const AnyGame&, Move)>;

/// A line of play from the game's present position, with a space between moves. The game ends as it began.
std::string line_text(AnyGame& game, const std::vector<Move>& moves, const MoveSpeller& spell);

/// The same in SAN with move numbers, such as "3... Nf6 4. Qxf7#".
std::string numbered_line(const AnyGame& game, const std::vector<Move>& moves);

}  // namespace gambeta
