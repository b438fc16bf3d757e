#pragma once

#include <algorithm>
#include <array>
#include <cstdint>

#include "variants/games/bulldog_terms/description.hpp"

// What the terms ask about a square, worked out at compile time.
namespace gambeta::bulldog {

/// With this many cells to a rank, the difference of two cells tells both how many files and how many ranks part them.
inline constexpr int wide_stride = 2 * most_files;

struct alignas(8) Place {
  std::uint8_t file;
  std::uint8_t folded_file;    ///< From the nearer edge.
  ByColor<std::uint8_t> rank;  ///< From the side's own first rank.
  std::uint8_t wide_cell;
  bool is_light;
};

template <const Description& D>
inline constexpr BySquare<Place> places = [] {
  BySquare<Place> table;
  const auto byte = [](int value) { return static_cast<std::uint8_t>(value); };
  for (int rank = 0; rank < D.ranks; ++rank) {
    for (int file = 0; file < D.files; ++file) {
      const Square square = square_at(file, rank);
      table[square] = {byte(file),
                       byte(std::min(file, D.files - 1 - file)),
                       {{byte(rank), byte(D.ranks - 1 - rank)}},
                       byte(rank * wide_stride + file),
                       is_light(square)};
    }
  }
  return table;
}();

/// The king steps from one square to any other.
class DistanceFrom {
 public:
  explicit DistanceFrom(const Place& origin) : row_(&by_difference[centre - origin.wide_cell]) {}

  int to(const Place& place) const { return row_[place.wide_cell]; }

 private:
  static constexpr int centre = most_ranks * wide_stride;
  static constexpr auto by_difference = [] {
    std::array<std::uint8_t, std::size_t{2} * centre> table{};
    for (int ranks = 1 - most_ranks; ranks < most_ranks; ++ranks) {
      for (int files = 1 - most_files; files < most_files; ++files) {
        table[centre + ranks * wide_stride + files] =
            static_cast<std::uint8_t>(std::max({files, -files, ranks, -ranks}));
      }
    }
    return table;
  }();

  const std::uint8_t* row_;
};

}  // namespace gambeta::bulldog
