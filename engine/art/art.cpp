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

}  // namespace gambeta::art
