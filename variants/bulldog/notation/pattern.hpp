#pragma once

#include <optional>
#include <string_view>

#include "variants/bulldog/position.hpp"

// What a written move says, and which moves of a position fit it.
namespace gambeta::bulldog {

inline constexpr std::array promotion_order{Kind::queen, Kind::rook,  Kind::bishop, Kind::knight,
                                            Kind::guard, Kind::angel, Kind::joker};

struct Pattern {
  static constexpr int any = -1;

  Kind kind = Kind::none;  ///< Kind::none for whatever stands on the origin, which is then given in full.
  int file = any;
  int rank = any;
  Square to = Square::none;
  Kind promotion = Kind::none;
  bool castles = false;

  bool names_origin() const { return file != any && rank != any; }
  bool allows(Square from, Piece piece) const {
    return (kind == Kind::none || kind == kind_of(piece)) && (file == any || file == file_of(from)) &&
           (rank == any || rank == rank_of(from));
  }
};

/// A, B, G and J are both pieces and files, so a loosely typed move may have two readings.
struct Readings {
  Pattern first;
  std::optional<Pattern> second = {};
  /// The move is all in capitals, so that letter case favours neither.
  bool equally_likely = false;
};

/// Throws InputError if the text is no move on this board.
Readings read_pattern(std::string_view text, const Description& game, Color mover);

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
      if (pattern.allows(from, position.board()[from])) visit(from);
    }
  }
}

}  // namespace gambeta::bulldog
