#pragma once

#include "variants/board/pattern.hpp"
#include "variants/bulldog/notation/names.hpp"
#include "variants/bulldog/position.hpp"

// Which moves of a position fit a written move.
namespace gambeta::bulldog {

inline constexpr std::array promotion_order{Kind::queen, Kind::rook,  Kind::bishop, Kind::knight,
                                            Kind::guard, Kind::angel, Kind::joker};

/// The generator's move between two squares, or no move. It may still expose the king.
template <const Description& D>
Move candidate_between(const Position<D>& position, Square from, Square to, Kind promotion) {
  if (const Move plain(from, to, static_cast<std::uint8_t>(promotion)); position.is_pseudo_legal(plain)) return plain;
  if (promotion != Kind::none) return {};
  for (const std::uint8_t detail : {en_passant_detail, castling_detail}) {
    if (const Move special(from, to, detail); position.is_pseudo_legal(special)) return special;
  }
  return {};
}

/// Calls `visit` with the square of each of the mover's pieces that the pattern allows.
template <const Description& D, class Visitor>
void for_each_origin(const Position<D>& position, const Pattern& pattern, Visitor visit) {
  const Army& army = position.army(position.side_to_move());
  for (const SquareList* list : {&army.pawns, &army.officers}) {
    for (const Square from : *list) {
      if (pattern.allows(from, letter_of(kind_of(position.board()[from])))) visit(from);
    }
  }
}

/// For a pattern that no legal move fits: the rule that stops the piece that came nearest.
template <const Description& D>
Refusal explain_refusal(const Position<D>& position, const Pattern& pattern);

}  // namespace gambeta::bulldog
