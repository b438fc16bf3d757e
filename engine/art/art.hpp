#pragma once

#include <span>
#include <string>
#include <string_view>

#include "variants/board/variant.hpp"

// The drawings in pieces/. Each is a whole SVG file, 100 units square, and no two share an id.
namespace gambeta::art {

struct File {
  std::string_view name;
  std::string_view bytes;
};

/// "white-knight.svg", "black-angel.svg" and so on, and "ball.svg".
std::span<const File> files();

/// Such as "white-knight" for White's knight. A piece from a file may have no such drawing.
std::string drawing_name(Color color, const PieceKind& piece);

/// By a name without its extension. Empty if there is no such drawing.
std::string_view drawing(std::string_view name);

/// The piece's drawing or, if it has none, its letter on a disc.
std::string picture(Color color, const PieceKind& piece);

}  // namespace gambeta::art
