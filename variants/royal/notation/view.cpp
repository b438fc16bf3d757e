#include <algorithm>

#include "variants/board/phrases.hpp"
#include "variants/royal/notation/notation.hpp"

namespace gambeta::royal {

const PieceKind& piece_at(const Position& position, Square square) {
  return position.rules().piece(kind_of(position.board()[square]));
}

Message the_piece_on(const Position& position, Square square) {
  return piece_on(piece_at(position, square).noun(), square);
}

std::vector<Square> origins(const Position& position, const Pattern& pattern) {
  std::vector<Square> squares;
  const Army& army = position.army(position.side_to_move());
  for (const SquareList* list : {&army.pawns, &army.officers}) {
    std::ranges::copy_if(*list, std::back_inserter(squares),
                         [&](Square from) { return pattern.allows(from, piece_at(position, from).letter); });
  }
  std::ranges::sort(squares);
  return squares;
}

std::vector<Move> moves_from(const Position& position, Square from) {
  MoveBuffer<Position::max_moves> buffer;
  return {buffer.data(), position.generate_from(from, buffer.data())};
}

BoardView Notation::view(const Position& position) {
  const Ruleset& rules = position.rules();
  const Sight sight = position.sight();
  BoardView view;
  view.files = rules.files;
  view.ranks = rules.ranks;
  for (const Square square : rules.squares) {
    if (position.board().is_empty(square)) continue;
    const PieceKind& piece = piece_at(position, square);
    const Color color = color_of(position.board()[square]);
    view.pieces.push_back({.square = square,
                           .color = color,
                           .letter = piece.letter,
                           .shielded = sight.is_shielded(square),
                           .power = piece.imitates ? rules.letter(position.power(color)) : '\0',
                           .frozen = sight.is_held(Aura::freeze, square),
                           .pacified = sight.is_held(Aura::pacify, square)});
  }
  for (PieceView& piece : rules.givers[Aura::transparency].empty() ? std::span<PieceView>() : view.pieces) {
    const auto passes = [&](const PieceView& other) {
      return other.square != piece.square && sight.is_transparent(piece.square, other.square);
    };
    piece.transparent = std::ranges::any_of(view.pieces, passes);
  }
  if (position.in_check()) view.checked_king = position.king(position.side_to_move());
  for (const Color color : both_colors) {
    view.flag_squares[color] = rules.sides[color].flag_squares;
    view.checks_left[color] = position.checks_left(color);
  }
  return view;
}

std::vector<Step> Notation::steps(const Position& position, Move move) {
  const Square from = move.from();
  if (is_return(move)) return {{from, position.landing_of(move)}, {position.landing_of(move), move.to()}};
  if (is_castling(move)) {
    const Color us = position.side_to_move();
    const bool is_ambiguous = from == move.to() || position.movement_from(from).reach[move.to() - from] != 0;
    if (is_ambiguous || position.agreement().chess960)
      return {{from, position.castling(us, position.wing_of(us, move)).rook_from}};
  }
  return {{.from = from, .to = move.to(), .promotion = position.rules().letter(promotion_of(move))}};
}

TurnProgress Notation::progress(const Position& position, const std::vector<Step>& steps) {
  TurnProgress progress;
  MoveBuffer<Position::max_moves> buffer;
  for (const Move move : std::span(buffer.data(), position.generate_legal(buffer.data()))) {
    const std::vector<Step> whole = Notation::steps(position, move);
    if (whole.size() < steps.size() || !std::equal(steps.begin(), steps.end(), whole.begin())) continue;
    if (whole.size() == steps.size()) {
      progress.may_end = true;
    } else if (position.rules().returners.empty() || std::ranges::count(progress.next, whole[steps.size()]) == 0) {
      progress.next.push_back(whole[steps.size()]);
    }
  }
  return progress;
}

}  // namespace gambeta::royal
