#include "engine/core/line_text.hpp"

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

}  // namespace gambeta
