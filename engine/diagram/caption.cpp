#include <fmt/format.h>

#include <algorithm>

#include "engine/core/board_text.hpp"
#include "engine/diagram/diagram.hpp"

namespace gambeta::diagram {

std::vector<Step> last_steps(const AnyGame& game) {
  if (game.moves().empty()) return {};
  return before_last_move(game)->steps(game.moves().back());
}

std::string caption(const AnyGame& game) {
  std::string words;
  if (!game.moves().empty()) {
    words = fmt::format("After {}. ", numbered_move(*before_last_move(game), game.moves().back()));
  }
  const Status status = game.status();
  if (status.over()) return fmt::format("{}{}, {}.", words, result_text(status.result), status.reason);
  return fmt::format("{}{} to move.", words, color_name(game.side_to_move()));
}

std::string text(const AnyGame& game, Color bottom) {
  const BoardView view = game.view();
  std::string lines = board_text(game, bottom);
  if (std::ranges::any_of(view.pieces, &PieceView::shielded)) lines += "Pieces in brackets are shielded\n";
  if (std::ranges::any_of(view.pieces, &PieceView::transparent)) lines += "Pieces between colons are transparent\n";
  return fmt::format("{}{}\n{}\n", lines, caption(game), game.fen());
}

}  // namespace gambeta::diagram
