#include "engine/art/art.hpp"

#include "engine/core/board_text.hpp"

namespace gambeta::art {
namespace {

constexpr File all_files[] = {
#include "embedded/pieces.inc"
};

}  // namespace

std::span<const File> files() { return all_files; }

std::string drawing_name(Color color, char letter) {
  return std::string(color == Color::white ? "white-" : "black-").append(piece_name(letter));
}

std::string_view drawing(std::string_view name) {
  for (const File& file : all_files) {
    if (file.name.substr(0, file.name.rfind('.')) == name) return file.bytes;
  }
  return {};
}

}  // namespace gambeta::art
