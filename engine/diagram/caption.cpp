#include <fmt/core.h>

#include <algorithm>

#include "engine/core/board_text.hpp"
#include "engine/diagram/diagram.hpp"

namespace gambeta::diagram {
namespace {

std::unique_ptr<AnyGame> before_last_move(const AnyGame& game) {
  auto earlier = game.clone();
  earlier->undo();
  return earlier;
}

}  // namespace

std::vector<Step> last_steps(const AnyGame& game) {
  if (game.moves().empty()) return {};
  return before_last_move(game)->steps(game.moves().back());
}

std::string caption(const AnyGame& game) {
  std::string words;
  if (!game.moves().empty()) {
    const auto earlier = before_last_move(game);
    words = fmt::format("After {}{} {}. ", earlier->move_number(),
                        earlier->side_to_move() == Color::white ? "." : "...", earlier->san(game.moves().back()));
  }
  const Status status = game.status();
  if (status.over()) return fmt::format("{}{}, {}.", words, result_text(status.result), status.reason);
  return fmt::format("{}{} to move.", words, color_name(game.side_to_move()));
}

std::string text(const AnyGame& game, Color bottom) {
  const BoardView view = game.view();
  std::string lines = board_text(view, bottom);
  if (std::ranges::any_of(view.pieces, &PieceView::shielded)) lines += "Pieces in brackets are shielded\n";
  return fmt::format("{}{}\n{}\n", lines, caption(game), game.fen());
}

}  // namespace gambeta::diagram
