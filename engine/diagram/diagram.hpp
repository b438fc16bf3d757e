#pragma once

#include <string>
#include <vector>

#include "variants/any_game.hpp"

// Pictures of a game's present position, seen from the side at the `bottom`.
namespace gambeta::diagram {

/// One SVG file that needs no other, with shields, powers, check, the last move and the caption.
std::string svg(const AnyGame& game, Color bottom);

/// Plain ASCII for a forum post: the board, its notes, the caption and the FEN.
std::string text(const AnyGame& game, Color bottom);

/// Such as "After 3... Nf6. White to move." or "After 1. Qd4:e9#. 1-0, goals."
std::string caption(const AnyGame& game);

/// Empty at the first position.
std::vector<Step> last_steps(const AnyGame& game);

}  // namespace gambeta::diagram
