#include "variants/board/view.hpp"

#include <algorithm>

#include "variants/board/text.hpp"

namespace gambeta {

const PieceView* BoardView::piece_at(Square square) const {
  const auto piece = std::ranges::find(pieces, square, &PieceView::square);
  return piece == pieces.end() ? nullptr : &*piece;
}

std::string steps_text(const std::vector<Step>& steps) {
  std::string text;
  for (const Step& step : steps) {
    if (!text.empty()) text += ',';
    append_square(text, step.from);
    append_square(text, step.to);
    if (step.promotion != 0) text += lower_case(step.promotion);
  }
  return text;
}

}  // namespace gambeta
