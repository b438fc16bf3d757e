#include "variants/bulldog/notation/notation.hpp"

namespace gambeta::bulldog {
namespace {

char letter_or_nothing(Kind kind) { return kind == Kind::none ? '\0' : letter_of(kind); }

Step step_of(Move move) {
  return {.from = move.from(), .to = move.to(), .promotion = letter_or_nothing(promotion_of(move))};
}

}  // namespace

template <const Description& D>
BoardView Notation<D>::view(const Position<D>& position) {
  BoardView view;
  view.files = D.files;
  view.ranks = D.ranks;
  for (int number = 0; number < D.files * D.ranks; ++number) {
    const Square square = square_at(number % D.files, number / D.files);
    const Piece piece = position.board()[square];
    if (piece == Piece::none) continue;
    const Color color = color_of(piece);
    const Kind power = kind_of(piece) == Kind::joker ? position.power(color) : Kind::none;
    view.pieces.push_back(
        {square, color, letter_of(kind_of(piece)), position.is_shielded(color, square), letter_or_nothing(power)});
  }
  if (position.under_threat()) view.checked_king = position.king(position.side_to_move());
  return view;
}

template <const Description& D>
std::vector<Step> Notation<D>::steps(const Position<D>& /*position*/, Move move) {
  return {step_of(move)};
}

template <const Description& D>
TurnProgress Notation<D>::progress(const Position<D>& position, const std::vector<Step>& steps) {
  TurnProgress progress;
  MoveBuffer<Position<D>::max_moves> buffer;
  const Move* const end = position.generate_legal(buffer.data());
  for (const Move* move = buffer.data(); move != end; ++move) {
    if (steps.empty()) progress.next.push_back(step_of(*move));
    if (steps.size() == 1 && steps.front() == step_of(*move)) progress.may_end = true;
  }
  return progress;
}

#define GAMBETA_INSTANTIATE(D)                                             \
  template BoardView Notation<D>::view(const Position<D>&);                \
  template std::vector<Step> Notation<D>::steps(const Position<D>&, Move); \
  template TurnProgress Notation<D>::progress(const Position<D>&, const std::vector<Step>&);
GAMBETA_EACH_BULLDOG_GAME(GAMBETA_INSTANTIATE)
#undef GAMBETA_INSTANTIATE

}  // namespace gambeta::bulldog
