#include "engine/art/art.hpp"

namespace gambeta::art {
namespace {

constexpr File all_files[] = {
#include "embedded/pieces.inc"
};

}  // namespace

std::span<const File> files() { return all_files; }

std::string drawing_name(Color color, const PieceKind& piece) {
  return std::string(color == Color::white ? "white-" : "black-").append(piece.name);
}

std::string_view drawing(std::string_view name) {
  for (const File& file : all_files) {
    if (file.name.substr(0, file.name.rfind('.')) == name) return file.bytes;
  }
  return {};
}

std::string picture(Color color, const PieceKind& piece) {
  if (const std::string_view drawn = drawing(drawing_name(color, piece)); !drawn.empty()) return std::string(drawn);
  const bool is_white = color == Color::white;
  return fmt::format(
      R"(<svg xmlns="http://www.w3.org/2000/svg" width="100" height="100" viewBox="0 0 100 100">)"
      R"(<circle cx="50" cy="50" r="36" fill="{}" stroke="#26211d" stroke-width="3"/><text x="50" y="66" )"
      R"(font-family="Helvetica, Arial, sans-serif" font-size="46" font-weight="bold" text-anchor="middle" )"
      R"(fill="{}">{}</text></svg>)",
      is_white ? "#fbf7ee" : "#3a342e", is_white ? "#26211d" : "#fbf7ee", piece.letter);
}

}  // namespace gambeta::art
