#pragma once

#include <algorithm>
#include <array>
#include <cstdint>

#include "variants/football/rules.hpp"

// Files, ranks and distances by table, which is quicker than dividing.
namespace gambeta::football {

struct Place {
  std::uint8_t file;
  std::uint8_t rank;
  std::uint8_t number;  ///< Below `max_squares`.
  std::uint8_t wide;    ///< On ranks so wide that a difference tells files and ranks apart.
};

inline constexpr int wide_stride = 2 * largest_side - 1;
inline constexpr int widest_offset = (largest_side - 1) * (wide_stride + 1);

/// All zeros off the board.
inline constexpr BySquare<Place> places = [] {
  BySquare<Place> table;
  for (std::uint8_t rank = 0; rank < largest_side; ++rank) {
    for (std::uint8_t file = 0; file < largest_side; ++file) {
      table[square_at(file, rank)] = {file, rank, static_cast<std::uint8_t>(rank * largest_side + file),
                                      static_cast<std::uint8_t>(rank * wide_stride + file)};
    }
  }
  return table;
}();

inline constexpr auto steps_by_wide_offset = [] {
  std::array<std::uint8_t, 2 * widest_offset + 1> table{};
  for (int ranks = 1 - largest_side; ranks < largest_side; ++ranks) {
    for (int files = 1 - largest_side; files < largest_side; ++files) {
      table[widest_offset + ranks * wide_stride + files] =
          static_cast<std::uint8_t>(std::max({files, -files, ranks, -ranks}));
    }
  }
  return table;
}();

/// In king steps.
constexpr int steps_between(Square a, Square b) {
  return steps_by_wide_offset[widest_offset + places[a].wide - places[b].wide];
}

}  // namespace gambeta::football
