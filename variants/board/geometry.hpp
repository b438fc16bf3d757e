#pragma once

#include <array>
#include <cstdint>

#include "variants/board/square.hpp"

namespace gambeta {

/// Directions are numbered clockwise from north, so even ones are orthogonal and odd ones diagonal.
inline constexpr int directions = 8;
inline constexpr std::array<int, directions> direction_step{rank_stride,  rank_stride + 1,  1,  1 - rank_stride,
                                                            -rank_stride, -rank_stride - 1, -1, rank_stride - 1};
inline constexpr std::array<int, 8> knight_leaps{2 * rank_stride + 1, rank_stride + 2,      2 - rank_stride,
                                                 1 - 2 * rank_stride, -2 * rank_stride - 1, -rank_stride - 2,
                                                 rank_stride - 2,     2 * rank_stride - 1};

constexpr int opposite(int direction) { return direction ^ 4; }
constexpr bool is_diagonal(int direction) { return (direction & 1) != 0; }

/// Two more values of `Bearing::direction`.
inline constexpr int knight_direction = 8;
inline constexpr int no_direction = 9;

/// How one cell lies from another. A line of two steps or more may pass through a wall, so whoever needs a real line
/// must also find it clear.
struct Bearing {
  int direction;
  int steps;
};

/// A table with an entry for each difference between two cells.
template <class T>
struct ByOffset {
  std::array<T, std::size_t{2} * mailbox_cells> items{};

  constexpr T& operator[](int offset) { return items[mailbox_cells + offset]; }
  constexpr const T& operator[](int offset) const { return items[mailbox_cells + offset]; }
};

/// Indexed by the difference of two cells plus `mailbox_cells`.
struct BearingTable {
  std::array<std::uint8_t, std::size_t{2} * mailbox_cells> direction{};
  std::array<std::uint8_t, std::size_t{2} * mailbox_cells> steps{};
};

inline constexpr BearingTable bearing_table = [] {
  BearingTable table;
  table.direction.fill(no_direction);
  table.steps.fill(INT8_MAX);
  const auto mark = [&table](int difference, int direction, int steps) {
    table.direction[mailbox_cells + difference] = static_cast<std::uint8_t>(direction);
    table.steps[mailbox_cells + difference] = static_cast<std::uint8_t>(steps);
  };
  for (int direction = 0; direction < directions; ++direction) {
    for (int steps = 1; steps < max_files; ++steps) mark(steps * direction_step[direction], direction, steps);
    mark(knight_leaps[direction], knight_direction, 1);
  }
  return table;
}();

constexpr Bearing bearing(int offset) {
  return {bearing_table.direction[mailbox_cells + offset], bearing_table.steps[mailbox_cells + offset]};
}
constexpr Bearing bearing(Square from, Square to) { return bearing(to - from); }

constexpr bool adjacent(Square a, Square b) {
  const Bearing line = bearing(a, b);
  return line.steps == 1 && line.direction < directions;
}

}  // namespace gambeta
