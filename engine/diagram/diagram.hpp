#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "variants/any_game.hpp"

// Pictures of a game's present position, seen from the side at the `bottom`.
namespace gambeta::diagram {

/// Green, red, blue and yellow, as PGN's [%cal] names them.
inline constexpr std::string_view ink_letters = "GRBY";

/// An arrow, or a circle if it ends where it starts.
struct Shape {
  Square from;
  Square to;
  /// A place in `ink_letters`.
  std::size_t ink;
};

/// One SVG file that needs no other, with shields, powers, check, the last move and the caption.
std::string svg(const AnyGame& game, Color bottom, const std::vector<Shape>& shapes = {});

/// Plain ASCII for a forum post: the board, its notes, the caption and the FEN.
std::string text(const AnyGame& game, Color bottom);

/// Such as "After 3... Nf6. White to move." or "After 1. Qd4:e9#. 1-0, goals."
std::string caption(const AnyGame& game);

/// Empty at the first position.
std::vector<Step> last_steps(const AnyGame& game);

}  // namespace gambeta::diagram
