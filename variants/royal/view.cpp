#include "variants/royal/scene.hpp"

namespace gambeta::royal {

BoardView view(const Scene& scene) {
  const Conventions& game = scene.game;
  BoardView view;
  view.files = game.files;
  view.ranks = game.ranks;
  for (Square square = square_at(0, 0); square < square_at(0, game.ranks); square += 1) {
    if (kind_of(scene.board[square]) == Kind::none) continue;
    const PieceKind& piece = scene.piece_at(square);
    PieceView& shown = view.pieces.emplace_back();
    shown.square = square;
    shown.color = color_of(scene.board[square]);
    shown.letter = piece.letter;
    shown.shielded = scene.is_shielded(square);
    shown.power = piece.imitates ? game.letter(scene.state.power[shown.color]) : '\0';
  }
  if (std::ranges::any_of(game.pieces, &PieceKind::opens_lines)) {
    for (PieceView& piece : view.pieces) {
      const auto passes = [&](const PieceView& other) { return scene.is_transparent(piece.square, other.square); };
      piece.transparent = std::ranges::any_of(view.pieces, passes);
    }
  }
  if (scene.in_check()) view.checked_king = scene.king(scene.state.side);
  return view;
}

Step step_of(const Conventions& game, Move move) {
  return {.from = move.from(), .to = move.to(), .promotion = game.letter(promotion_of(move))};
}

TurnProgress progress(const Scene& scene, const std::vector<Step>& steps) {
  TurnProgress progress;
  for (const Move move : scene.legal_moves()) {
    if (steps.empty()) progress.next.push_back(step_of(scene.game, move));
    if (steps.size() == 1 && steps.front() == step_of(scene.game, move)) progress.may_end = true;
  }
  return progress;
}

}  // namespace gambeta::royal
