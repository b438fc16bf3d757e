#pragma once

#include <array>
#include <cstdint>

#include "variants/royal/mailbox.hpp"

namespace gambeta::royal {

/// The most pieces that a side may have, its king included. Every fixed capacity follows from this.
inline constexpr int max_pieces_a_side = 64;

/// Where some of a side's pieces stand.
class SquareList {
 public:
  const Square* begin() const { return squares_.data(); }
  const Square* end() const { return squares_.data() + size_; }
  int size() const { return size_; }
  Square operator[](int slot) const { return squares_[slot]; }

  // `slots` maps each listed square back to its place in its list.
  void add(Square square, BySquare<std::uint8_t>& slots) { set(size_++, square, slots); }
  void set(int slot, Square square, BySquare<std::uint8_t>& slots) {
    squares_[slot] = square;
    slots[square] = slot;
  }
  void remove(int slot, BySquare<std::uint8_t>& slots) { set(slot, squares_[--size_], slots); }
  /// Undoes `remove` exactly, so that moves are generated in the same order again.
  void restore(int slot, Square square, BySquare<std::uint8_t>& slots) {
    if (slot != size_) set(size_, squares_[slot], slots);
    ++size_;
    set(slot, square, slots);
  }

 private:
  std::array<Square, max_pieces_a_side> squares_{};
  int size_ = 0;
};

struct Army {
  SquareList pawns;
  /// Everything else, with any king first.
  SquareList officers;

  int size() const { return pawns.size() + officers.size(); }
  SquareList& list_of(Kind kind) { return kind == Kind::pawn ? pawns : officers; }
  const SquareList& list_of(Kind kind) const { return kind == Kind::pawn ? pawns : officers; }
};

}  // namespace gambeta::royal
