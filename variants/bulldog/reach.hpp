#pragma once

#include <array>
#include <cstdint>

#include "variants/bulldog/description.hpp"
#include "variants/bulldog/piece.hpp"

namespace gambeta::bulldog {

/// By where a piece stands from a target, as in `bearing_table`: the pieces that could attack it on an empty board, a
/// joker with any power and a guard from any rank.
template <const Description& D>
inline constexpr auto reachers = [] {
  std::array<std::uint32_t, std::size_t{2} * mailbox_cells> table{};
  for (int offset = 1 - mailbox_cells; offset < mailbox_cells; ++offset) {
    const Bearing line{bearing_table.direction[mailbox_cells - offset], bearing_table.steps[mailbox_cells - offset]};
    if (line.direction == no_direction) continue;
    for (const Color color : both_colors) {
      for (int number = 1; number <= piece_kinds; ++number) {
        const auto kind = static_cast<Kind>(number);
        const Kind widest = D.long_guards && kind == Kind::guard ? Kind::long_guard : kind;
        if (kind == Kind::joker || in_range(make_piece(color, widest), line)) {
          table[mailbox_cells + offset] |= 1U << piece_number(make_piece(color, kind));
        }
      }
    }
  }
  return table;
}();

/// By kind, and by where a piece stands from a king: the directions of the king's steps that it could attack on an
/// empty board, as flags.
inline constexpr auto king_steps_in_reach = [] {
  ByKind<std::array<std::uint8_t, std::size_t{2} * mailbox_cells>> table;
  for (int number = static_cast<int>(Kind::knight); number <= static_cast<int>(Kind::long_guard); ++number) {
    const auto kind = static_cast<Kind>(number);
    for (int offset = 2 * rank_stride - mailbox_cells; offset < mailbox_cells - 2 * rank_stride; ++offset) {
      for (int direction = 0; direction < directions; ++direction) {
        const int index = mailbox_cells + direction_step[direction] - offset;
        const Bearing line{bearing_table.direction[index], bearing_table.steps[index]};
        if (line.direction != no_direction && in_range(make_piece(Color::white, kind), line)) {
          table[kind][mailbox_cells + offset] |= 1U << direction;
        }
      }
    }
  }
  return table;
}();

/// A quick test that rules out most pieces as attackers of one square.
template <const Description& D>
class MayReach {
 public:
  explicit MayReach(Square target) : row_(&reachers<D>[mailbox_cells - static_cast<int>(target)]) {}

  bool operator()(Piece piece, Square from) const {
    return (row_[static_cast<std::size_t>(from)] >> piece_number(piece) & 1U) != 0;
  }

 private:
  const std::uint32_t* row_;
};

}  // namespace gambeta::bulldog
