#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

#include "variants/board/color.hpp"
#include "variants/board/text.hpp"

namespace gambeta::football {

enum class Kind : std::uint8_t { knight, bishop, rook, queen, king };

inline constexpr int kinds = 5;
inline constexpr std::array<Kind, kinds> all_kinds{Kind::knight, Kind::bishop, Kind::rook, Kind::queen, Kind::king};

template <class T>
using ByKind = EnumArray<Kind, T, kinds>;

/// In upper case.
constexpr char letter_of(Kind kind) { return ByKind<char>{{'N', 'B', 'R', 'Q', 'K'}}[kind]; }

/// The letter may be in either case.
constexpr std::optional<Kind> kind_with_letter(char letter) {
  for (const Kind kind : all_kinds) {
    if (letter_of(kind) == upper_case(letter)) return kind;
  }
  return std::nullopt;
}

/// The directions in which a kind moves along lines, one bit for each. For a knight they number its leaps.
constexpr unsigned directions_of(Kind kind) { return ByKind<std::uint8_t>{{0xFF, 0xAA, 0x55, 0xFF, 0xFF}}[kind]; }

/// The most pieces that a side may have, from which every capacity follows. A game starts with eight at most.
inline constexpr int max_pieces = 16;

/// What a square holds. The ball is kept apart, since it blocks pieces but not itself. A piece's cell holds its colour
/// and its number in the team.
enum class Cell : std::uint8_t { empty, goal, wall };

inline constexpr int first_piece_cell = 2 * max_pieces;

constexpr Cell piece_cell(Color color, int number) {
  return static_cast<Cell>(first_piece_cell + static_cast<int>(color) * max_pieces + number);
}
constexpr bool is_piece(Cell cell) { return cell > Cell::wall; }
constexpr bool is_piece_of(Cell cell, Color color) {
  return static_cast<int>(cell) / max_pieces == static_cast<int>(piece_cell(color, 0)) / max_pieces;
}
constexpr Color color_of(Cell cell) { return is_piece_of(cell, Color::white) ? Color::white : Color::black; }
constexpr int number_of(Cell cell) { return static_cast<int>(cell) % max_pieces; }

}  // namespace gambeta::football
