#pragma once

#include <cstdint>
#include <vector>

#include "search/tables/ending.hpp"

namespace gambeta::tables {

/// Where each man of an ending stands.
using Squares = std::array<Square, max_men>;
using Index = std::uint32_t;

/// Numbers the positions of an ending. The digits of an index are the pawns' squares, the turn, and the other men's
/// squares. A reflection brings the first man to the left half or the lower left quarter, where the rules allow it.
class Layout {
 public:
  /// The side to move and its power.
  struct Turn {
    Color side;
    Kind power;
    bool operator==(const Turn&) const = default;
  };

  Layout(const TableRules& rules, const Ending& ending);

  const Ending& ending() const { return ending_; }
  Index size() const { return size_; }
  /// The positions with the same pawn squares are this many in a row.
  Index slice_size() const { return turn_stride_ * static_cast<Index>(turns_.size()); }
  const std::vector<Turn>& turns() const { return turns_; }
  /// -1 if the table lacks that power. A side without an imitator may have any.
  int find_turn(Color side, Kind power) const { return turn_numbers_[side][power]; }

  Index index_of(const Squares& squares, int turn) const {
    const BySquare<std::uint8_t>& digits = digits_[reflection_[squares[0]]];
    Index index = static_cast<Index>(turn) * turn_stride_ + first_digit_[squares[0]] * strides_[0];
    for (int man = 1; man < ending_.size; ++man) index += digits[squares[man]] * strides_[man];
    return index;
  }

  /// Two men may come on one square.
  Squares squares_at(Index index) const {
    Squares squares{first_squares_[index / strides_[0] % static_cast<Index>(first_squares_.size())]};
    for (int man = 1; man < ending_.size; ++man)
      squares[man] = squares_[index / strides_[man] % static_cast<Index>(squares_.size())];
    return squares;
  }
  int turn_at(Index index) const { return static_cast<int>(index / turn_stride_ % static_cast<Index>(turns_.size())); }

 private:
  Ending ending_;
  std::vector<Turn> turns_;
  ByColor<royal::ByKind<std::int8_t>> turn_numbers_;
  std::vector<Square> squares_;
  std::vector<Square> first_squares_;
  BySquare<std::uint8_t> reflection_;
  BySquare<std::uint8_t> first_digit_;
  std::array<BySquare<std::uint8_t>, 4> digits_;
  std::array<Index, max_men> strides_{};
  Index turn_stride_ = 0;
  Index size_ = 1;
};

}  // namespace gambeta::tables
