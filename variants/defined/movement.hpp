#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "variants/board/betza.hpp"
#include "variants/royal/mailbox.hpp"

namespace gambeta::defined {

using namespace royal;

/// The mailbox's ranks are too short to tell a long leap from a line that wraps round. With this stride, the difference
/// of two squares tells how many files and how many ranks part them.
inline constexpr int wide_stride = 2 * max_files;
inline constexpr int wide_offsets = 2 * max_ranks * wide_stride;

inline constexpr BySquare<std::uint8_t> wide_cell = [] {
  BySquare<std::uint8_t> cells;
  for (int rank = 0; rank < max_ranks; ++rank) {
    for (int file = 0; file < max_files; ++file) cells[square_at(file, rank)] = rank * wide_stride + file;
  }
  return cells;
}();

constexpr int wide_offset(Square from, Square to) { return wide_offsets / 2 + wide_cell[to] - wide_cell[from]; }

/// A queen's line, along which a piece slides so many squares. The mailbox's gaps measure it.
struct Ray {
  std::uint8_t direction;
  std::int8_t step;
  std::uint8_t move_range;
  std::uint8_t capture_range;
};

/// Any other way from one square that can be blocked, or that only some squares have. It is walked.
struct Path {
  std::int8_t step;
  std::uint8_t length;  ///< It stays on the board.
  Stride::Mode mode;
  std::int8_t leg;  ///< Of a lame leap, the way to the square that must be free.
  bool moves;
  bool captures;
};

/// The flags of `Movement::reach`.
namespace reach {
inline constexpr unsigned leap_moves = 1;
inline constexpr unsigned ray_moves = 2;
inline constexpr unsigned path_moves = 4;
inline constexpr unsigned leap_captures = 8;
inline constexpr unsigned ray_captures = 16;
inline constexpr unsigned path_captures = 32;
inline constexpr unsigned moves = leap_moves | ray_moves | path_moves;
inline constexpr unsigned captures = leap_captures | ray_captures | path_captures;
}  // namespace reach

/// One side's piece's Betza notation, compiled for one board.
class Movement {
 public:
  Movement() = default;
  /// Initial strides are kept only from the squares of `home`.
  Movement(const std::vector<Stride>& strides, Color color, int files, int ranks, const BySquare<bool>& home);

  std::span<const Ray> rays() const { return {rays_.data(), ray_count_}; }
  /// The leaps that may move, and those that may capture.
  std::span<const Square> move_leaps(Square from) const {
    const Routes& routes = routes_[square_number(from)];
    return {leaps_.data() + routes.first_leap, routes.capture_leaps_start + std::size_t{routes.two_way_leaps}};
  }
  std::span<const Square> capture_leaps(Square from) const {
    const Routes& routes = routes_[square_number(from)];
    return {leaps_.data() + routes.first_leap + routes.capture_leaps_start, routes.capture_leaps};
  }
  std::span<const Path> paths(Square from) const {
    const Routes& routes = routes_[square_number(from)];
    return {paths_.data() + routes.first_path, routes.paths};
  }

  /// The ways in which it might get there, were the pieces between just right. Paths count from any square.
  unsigned reach(Square from, Square to) const { return reach_[wide_offset(from, to)]; }
  unsigned reach_at(int offset) const { return reach_[offset]; }
  /// It has only rays and leaps, and no two of them meet.
  bool is_simple() const { return is_simple_; }

 private:
  /// A square's leaps are those that only move, then those that do both, then those that only capture.
  struct Routes {
    std::uint16_t first_leap = 0;
    std::uint8_t capture_leaps_start = 0;
    std::uint8_t two_way_leaps = 0;
    std::uint8_t capture_leaps = 0;
    std::uint16_t paths = 0;
    std::uint32_t first_path = 0;
  };

  void add_ray(const Stride& stride);
  void mark_reach(const Stride& stride, unsigned move_flag);
  void add_routes(Square from, const std::vector<Stride>& walked, int files, int ranks, bool is_home);

  std::array<Ray, directions> rays_{};
  std::size_t ray_count_ = 0;
  bool is_simple_ = true;
  std::vector<Square> leaps_;
  std::vector<Path> paths_;
  std::array<std::uint8_t, wide_offsets> reach_{};
  std::array<Routes, square_numbers> routes_{};
};

}  // namespace gambeta::defined
