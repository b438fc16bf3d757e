#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "variants/board/square.hpp"

// The parts of FEN that every game shares. Readers throw InputError.
namespace gambeta {

/// The largest clock or move number that a FEN may hold.
inline constexpr int max_fen_counter = 1'000'000;

/// A FEN cut into its fields, with defaults for those that were left out.
struct FenFields {
  std::string_view board;
  Color side = Color::white;
  std::string_view castling = "-";
  std::string_view en_passant = "-";
  /// The checks that each side has still to give, as `3+3`, or those that it has given, as `+0+0`.
  std::string_view checks = {};
  int clock = 0;
  int move_number = 1;
  std::string_view seventh = "-";
};

FenFields split_fen(std::string_view fen);

/// Calls `place` for each character of the board field that is not a digit or a slash.
void read_fen_board(std::string_view field, int files, int ranks, const std::function<void(Square, char)>& place);

/// `letter_at` gives 0 for an empty square.
std::string write_fen_board(int files, int ranks, const std::function<char(Square)>& letter_at);

}  // namespace gambeta
