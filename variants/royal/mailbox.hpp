#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <cstring>

#include "variants/royal/piece.hpp"

namespace gambeta::royal {

/// The first cell of the board's first rank.
inline constexpr int first_traced = first_cell / rank_stride * rank_stride;

inline constexpr std::uint64_t every_byte = 0x0101010101010101;

/// One multiplication adds all the bytes into the top one. The sum must be below 256.
constexpr std::uint8_t sum_of_bytes(std::uint64_t word) { return word * every_byte >> 56U; }

/// The steps from a cell to the next piece or wall in each direction.
struct alignas(8) Gaps : std::array<std::uint8_t, directions> {
  int total() const { return sum_of_bytes(std::bit_cast<std::uint64_t>(*this)); }
};

/// A slider's moves are written this many at a time, and then the list's end is moved by its gap.
inline constexpr int ray_room = 12;
static_assert(ray_room >= max_files - 1 && ray_room <= move_buffer_slack);

/// What to add to a move's bits to send it one, two, three... steps in each direction.
inline constexpr auto ray_offsets = [] {
  std::array<std::array<std::uint32_t, ray_room>, directions> offsets{};
  for (int direction = 0; direction < directions; ++direction) {
    for (int step = 0; step < ray_room; ++step) offsets[direction][step] = (step + 1) * direction_step[direction];
  }
  return offsets;
}();

/// The cells, and for every piece and wall the gaps to its neighbours. With them a slider's moves, a check or a pin is
/// a look-up instead of a walk. The gaps of an empty cell mean nothing.
class Mailbox {
 public:
  Mailbox(int files, int ranks);

  Piece operator[](Square square) const { return cells_[square]; }
  /// The same as `[square + offset]`, in one instruction.
  Piece at(Square square, std::ptrdiff_t offset) const {
    return (cells_.items.data() + offset)[static_cast<std::size_t>(square)];
  }
  bool is_empty(Square square) const { return cells_[square] == Piece::none; }
  const BySquare<Piece>& cells() const { return cells_; }
  const Gaps& gaps(Square square) const { return gaps_[square]; }
  Square neighbour(Square square, int direction) const {
    return square + gaps_[square][direction] * direction_step[direction];
  }

  /// False if no such piece is within a rank and two files of the square. It reads eight cells at a time.
  bool may_have_near(Square square, Piece piece) const {
    const int first_file = static_cast<int>(square) < mailbox_cells / 2 ? -2 : -5;
    std::uint64_t zero_bytes = 0;
    for (const int ranks : {-1, 0, 1}) {
      std::uint64_t row = 0;
      std::memcpy(&row, &cells_[square + (ranks * rank_stride + first_file)], sizeof(row));
      row ^= every_byte * static_cast<std::uint8_t>(piece);
      zero_bytes |= (row - every_byte) & ~row;
    }
    return (zero_bytes & every_byte << 7U) != 0;
  }

  /// The gap in one direction from any square, found by walking.
  int measure_gap(Square square, int direction) const {
    const Piece* cell = &cells_[square];
    int steps = 1;
    while (*(cell += direction_step[direction]) == Piece::none) ++steps;
    return steps;
  }

  void replace(Square square, Piece piece) { cells_[square] = piece; }

  void lift(Square square) {
    const Gaps around = gaps_[square];
    cells_[square] = Piece::none;
#pragma GCC unroll 4
    for (int line = 0; line < directions / 2; ++line) {
      const int ahead = around[line];
      const int behind = around[opposite(line)];
      gaps_along(square, line, ahead)[opposite(line)] = ahead + behind;
      gaps_along(square, line, -behind)[line] = ahead + behind;
    }
  }

  void drop(Square square, Piece piece) {
    cells_[square] = piece;
#pragma GCC unroll 4
    for (int line = 0; line < directions / 2; ++line) {
      const int ahead = measure_gap(square, line);
      const int behind = gaps_along(square, line, ahead)[opposite(line)] - ahead;
      link(square, line, ahead, behind);
      gaps_[square][line] = ahead;
      gaps_[square][opposite(line)] = behind;
    }
  }

  /// A quicker `drop`, for a piece that returns to the gaps that it had.
  void put_back(Square square, Piece piece, Gaps around) {
    cells_[square] = piece;
    gaps_[square] = around;
#pragma GCC unroll 4
    for (int line = 0; line < directions / 2; ++line) link(square, line, around[line], around[opposite(line)]);
  }

  bool is_consistent() const;

 private:
  Gaps& gaps_along(Square square, int direction, std::ptrdiff_t steps) {
    return (&gaps_[square])[steps * direction_step[direction]];
  }

  void link(Square square, int line, int ahead, int behind) {
    gaps_along(square, line, ahead)[opposite(line)] = ahead;
    gaps_along(square, line, -behind)[line] = behind;
  }

  alignas(32) BySquare<Piece> cells_;
  BySquare<Gaps> gaps_;
};

}  // namespace gambeta::royal
