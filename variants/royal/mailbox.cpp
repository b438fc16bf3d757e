#include "variants/royal/mailbox.hpp"

namespace gambeta::royal {

Mailbox::Mailbox(int files, int ranks) {
  for (int cell = 0; cell < mailbox_cells; ++cell) {
    const auto square = static_cast<Square>(cell);
    cells_[square] = on_board(square, files, ranks) ? Piece::none : Piece::wall;
  }
  for (int cell = 0; cell < mailbox_cells; ++cell) {
    const auto square = static_cast<Square>(cell);
    if (!is_empty(square)) continue;
    for (int direction = 0; direction < directions; ++direction) {
      const Square behind = square - direction_step[direction];
      if (!is_empty(behind)) gaps_[behind][direction] = measure_gap(behind, direction);
    }
  }
}

bool Mailbox::is_consistent() const {
  for (int cell = 0; cell < mailbox_cells; ++cell) {
    const auto square = static_cast<Square>(cell);
    if (kind_of(cells_[square]) == Kind::none) continue;
    for (int direction = 0; direction < directions; ++direction) {
      const int gap = measure_gap(square, direction);
      if (gaps_[square][direction] != gap || gaps_[neighbour(square, direction)][opposite(direction)] != gap) {
        return false;
      }
    }
  }
  return true;
}

}  // namespace gambeta::royal
