#include "variants/board/variant.hpp"

#include <algorithm>

#include "variants/board/bytes.hpp"
#include "variants/board/text.hpp"

namespace gambeta {

Message PieceKind::noun() const {
  const std::string code = "piece." + name;
  if (catalogue(Language::english).contains(code)) return Message(code);
  return Message(name.find_first_of("aeiou") == 0 ? "piece.named_with_vowel" : "piece.named", name);
}

std::vector<Stride> PieceKind::strides() const {
  // XBoard needs a pawn's triple step to be written as a lame leap, which no other piece may have.
  constexpr std::string_view triple_step = "ifmnH";
  if (!betza.ends_with(triple_step)) return read_betza(betza);
  return read_betza(betza.substr(0, betza.size() - triple_step.size()) + "ifmW3");
}

PieceKind orthodox_piece(char letter) {
  switch (letter) {
    // The variation selector asks for the symbol rather than the emoji.
    case 'P': return {.letter = letter, .name = "pawn", .figurine = "♟\uFE0E", .betza = "fmWfcFifmnD", .is_pawn = true};
    case 'N': return {letter, "knight", "♞", "N"};
    case 'B': return {letter, "bishop", "♝", "B"};
    case 'R': return {letter, "rook", "♜", "R"};
    case 'Q': return {letter, "queen", "♛", "Q"};
    default: return {.letter = 'K', .name = "king", .figurine = "♚", .betza = "K", .is_royal = true};
  }
}

const PieceKind* Variant::piece(char letter) const {
  const auto found = std::ranges::find(pieces, upper_case(letter), &PieceKind::letter);
  return found == pieces.end() ? nullptr : &*found;
}

std::uint64_t Variant::digest() const { return digest_of(rules_text); }

bool Variant::has_digest(std::uint64_t held) const { return held == digest() || held == digest_of(definition); }

}  // namespace gambeta
