#pragma once

#include <string>
#include <string_view>

#include "variants/board/text.hpp"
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

constexpr std::string_view kind_name(Kind kind) {
  constexpr ByKind<std::string_view> names{
      {"piece", "pawn", "knight", "bishop", "rook", "queen", "king", "guard", "angel", "joker", "guard"}};
  return names[kind];
}

/// Such as "an angel".
inline std::string a_kind(Kind kind) { return std::string(kind == Kind::angel ? "an " : "a ").append(kind_name(kind)); }

/// Such as "the knight on d5".
inline std::string the_piece_on(const Mailbox& board, Square square) {
  return std::string("the ").append(kind_name(kind_of(board[square]))).append(" on ").append(square_name(square));
}

}  // namespace gambeta::bulldog
