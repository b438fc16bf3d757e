#pragma once

#include <string_view>
#include <vector>

#include "variants/board/phrases.hpp"
#include "variants/board/text.hpp"
#include "variants/board/variant.hpp"
#include "variants/bulldog/description.hpp"
#include "variants/bulldog/mailbox.hpp"

// Pieces in letters and in words.
namespace gambeta::bulldog {

/// In either case. Kind::none if the letter names no piece.
constexpr Kind kind_from_letter(char letter) {
  const std::size_t index = kind_letters.find(upper_case(letter));
  return index == std::string_view::npos ? Kind::none : static_cast<Kind>(index);
}

constexpr char fen_letter(Color color, Kind kind) {
  return color == Color::white ? letter_of(kind) : lower_case(letter_of(kind));
}

/// In the order of Kind.
inline std::vector<PieceKind> make_piece_table(const Description& game) {
  std::vector<PieceKind> pieces;
  for (const char letter : std::string_view("PNBRQK")) pieces.push_back(orthodox_piece(letter));
  if (game.first_pawn_steps == 3) pieces.front().betza += "ifmnH";
  if (!game.fairy_pieces) return pieces;
  pieces.push_back({.letter = 'G', .name = "guard", .betza = game.long_guards ? "KinAinD" : "K"});
  pieces.push_back({.letter = 'A', .name = "angel", .betza = "mQmNmAmD", .shields = true});
  pieces.push_back({.letter = 'J', .name = "joker", .imitates = true});
  return pieces;
}

template <const Description& D>
const std::vector<PieceKind>& piece_table() {
  static const std::vector<PieceKind> pieces = make_piece_table(D);
  return pieces;
}

inline Message noun_of(Kind kind) {
  return piece_table<bulldog_game>()[kind_number(kind == Kind::long_guard ? Kind::guard : kind)].noun();
}

inline Message the_piece_on(const Mailbox& board, Square square) {
  return piece_on(noun_of(kind_of(board[square])), square);
}

}  // namespace gambeta::bulldog
