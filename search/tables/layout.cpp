#include "search/tables/layout.hpp"

namespace gambeta::tables {

Layout::Layout(const TableRules& rules, const Ending& ending) : ending_(ending) {
  for (const Color side : both_colors) {
    turn_numbers_[side].items.fill(
        static_cast<std::int8_t>(ending.has_imitator(rules.game, side) ? -1 : std::ssize(turns_)));
    for (const Kind power : powers_in(rules, ending, side)) {
      turn_numbers_[side][power] = static_cast<std::int8_t>(turns_.size());
      turns_.push_back({side, power});
    }
  }

  const int files = rules.game.files;
  const int ranks = rules.game.ranks;
  const Symmetry symmetry = symmetry_of(rules, ending);
  for (int number = 0; number < files * ranks; ++number) {
    const int file = number % files;
    const int rank = number / files;
    const Square square = squares_.emplace_back(square_at(file, rank));
    for (int reflection = 0; reflection < 4; ++reflection) {
      digits_[reflection][square] =
          (reflection / 2 == 0 ? rank : ranks - 1 - rank) * files + (reflection % 2 == 0 ? file : files - 1 - file);
    }
    reflection_[square] =
        (symmetry.left_right && 2 * file >= files ? 1 : 0) + (symmetry.up_down && 2 * rank >= ranks ? 2 : 0);
    if (reflection_[square] == 0) {
      first_digit_[square] = first_squares_.size();
      first_squares_.push_back(square);
    }
    // A square's reflection comes before it.
    first_digit_[square] = first_digit_[squares_[digits_[reflection_[square]][square]]];
  }

  for (int man = ending.size - 1; man >= 0; --man) {
    strides_[man] = size_;
    size_ *= (man == 0 ? first_squares_ : squares_).size();
    if (man != ending.pawns()) continue;
    turn_stride_ = size_;
    size_ *= turns_.size();
  }
}

}  // namespace gambeta::tables
