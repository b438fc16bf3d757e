#include "engine/core/line_text.hpp"

#include <utility>

#include "engine/core/board_text.hpp"

namespace gambeta {

std::string line_text(AnyGame& game, const std::vector<Move>& moves, const MoveSpeller& spell) {
  const std::size_t plies = game.moves().size();
  std::string text;
  for (const Move move : moves) {
    if (!text.empty()) text += ' ';
    text += spell(game, move);
    if (std::ssize(game.moves()) == max_game_plies) break;
    game.play(move);
  }
  while (game.moves().size() > plies) game.undo();
  return text;
}

std::string numbered_line(const AnyGame& game, const std::vector<Move>& moves) {
  bool follows_white = false;
  return line_text(*game.clone(), moves, [&](const AnyGame& position, Move move) {
    const bool is_white = position.side_to_move() == Color::white;
    return std::exchange(follows_white, is_white) && !is_white ? position.san(move) : numbered_move(position, move);
  });
}

}  // namespace gambeta
