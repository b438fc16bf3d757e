#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "variants/board/color.hpp"

namespace gambeta {

// Every game uses one padded mailbox. Four files and four ranks of walls surround the largest board, and a cell's
// number wraps round, so a leap of up to three from any square lands on a square or a wall.
inline constexpr int max_files = 12;
inline constexpr int max_ranks = 12;
inline constexpr int rank_stride = 16;
inline constexpr int first_cell = 2 * rank_stride + 2;
inline constexpr int mailbox_cells = 256;

/// A cell of the mailbox. `none` is a wall on every board.
enum class Square : std::uint8_t { none = 0 };

template <class T>
using BySquare = EnumArray<Square, T, mailbox_cells>;

/// A byte for each cell, of which only the board's own ranks are ever written.
struct alignas(32) CellBytes {
  std::uint8_t operator[](Square square) const { return cells[static_cast<std::size_t>(square)]; }

  std::array<std::uint8_t, mailbox_cells> cells;
};

constexpr Square operator+(Square square, int offset) { return static_cast<Square>(static_cast<int>(square) + offset); }
constexpr Square operator-(Square square, int offset) { return square + -offset; }
constexpr int operator-(Square to, Square from) { return static_cast<int>(to) - static_cast<int>(from); }
constexpr Square& operator+=(Square& square, int offset) { return square = square + offset; }

/// Files and ranks count from 0.
constexpr Square square_at(int file, int rank) { return static_cast<Square>(first_cell + rank * rank_stride + file); }

/// A dense number below `square_numbers`, for tables that need no walls.
constexpr int square_number(Square square) { return static_cast<int>(square) - first_cell; }
inline constexpr int square_numbers = max_ranks * rank_stride;

/// Cells below the board are on a rank far above it.
constexpr int file_of(Square square) { return static_cast<std::uint8_t>(square_number(square)) % rank_stride; }
constexpr int rank_of(Square square) { return static_cast<std::uint8_t>(square_number(square)) / rank_stride; }
constexpr bool on_board(Square square, int files, int ranks) {
  return file_of(square) < files && rank_of(square) < ranks;
}

constexpr bool is_light(Square square) { return (file_of(square) + rank_of(square)) % 2 != 0; }

/// The number of king steps between two squares.
constexpr int distance(Square a, Square b) {
  const int files = file_of(a) - file_of(b);
  const int ranks = rank_of(a) - rank_of(b);
  return std::max(std::max(files, -files), std::max(ranks, -ranks));
}

/// Such as "e4" or "a10".
std::string square_name(Square square);
void append_square(std::string& text, Square square);

/// Takes a square of a board of this size, in either letter case, off the front of `text`.
std::optional<Square> take_square(std::string_view& text, int files, int ranks);

}  // namespace gambeta
