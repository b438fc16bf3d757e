#pragma once

#include <algorithm>

#include "variants/network/inputs.hpp"
#include "variants/royal/conventions.hpp"
#include "variants/royal/mailbox.hpp"

// A network's inputs: each piece on its square, each piece under a trait by its rank, and each imitator's power. Every
// game of these families numbers them alike, so that one's network can start another's training.
namespace gambeta::royal {

inline constexpr int power_slots = square_numbers;
inline constexpr int trait_slots = network::slots / 2;

/// A smaller board lacks the middle files and ranks of the largest, so that what lies near an edge keeps its number.
constexpr int on_largest_board(int line, int lines, int most) { return 2 * line < lines ? line : line + most - lines; }

inline network::Inputs network_inputs(int files, int ranks) {
  constexpr int pieces = 2 * max_kinds;
  constexpr int squares = max_files * max_ranks;
  constexpr int first_trait = pieces * squares;
  constexpr int first_power = first_trait + pieces * max_ranks;
  const auto number = [=](Color side, bool mirrored, int slot, int code) {
    // The low five bits of a piece: its kind, and White's flag.
    const int kind = code % 16;
    if (kind == 0) return network::Inputs::none;
    const int piece = kind - 1 + ((code >= 16) == (side == Color::white) ? 0 : max_kinds);
    if (slot >= power_slots && slot < trait_slots) return first_power + piece;
    const Square square = square_at(0, 0) + slot % trait_slots;
    if (!on_board(square, files, ranks)) return network::Inputs::none;
    const int rank =
        on_largest_board(side == Color::white ? rank_of(square) : ranks - 1 - rank_of(square), ranks, max_ranks);
    const int file = on_largest_board(mirrored ? files - 1 - file_of(square) : file_of(square), files, max_files);
    return slot < trait_slots ? piece * squares + rank * max_files + file : first_trait + piece * max_ranks + rank;
  };
  const auto factors = [](int input) -> std::vector<network::Inputs::Factor> {
    if (input >= first_power) return {};
    if (input >= first_trait) return {{0, (input - first_trait) / max_ranks}};
    const int piece = input / squares;
    const int rank = input % squares / max_files;
    const int file = input % max_files;
    return {{1, piece},
            {2, piece, rank},
            {3, piece, file},
            {4, piece, rank / 2, file / 2},
            {5, piece, (rank + 1) / 2, (file + 1) / 2}};
  };
  return {first_power + pieces, number, factors};
}

/// `under_trait(piece, cell)` marks a piece, and `power_of(color)` is Kind::none for a side with no imitator. Against a
/// bare king there are no inputs, since the mating terms do better alone.
template <class Position, class UnderTrait, class PowerOf>
bool list_inputs(const Position& position, int files, bool is_turned, network::Cells& cells, UnderTrait under_trait,
                 PowerOf power_of) {
  const Piece* const board = &position.board().cells().items[first_cell];
  for (int slot = 0; slot < trait_slots; ++slot) {
    const auto code = static_cast<std::uint8_t>(board[slot]);
    cells.code[slot] = code;
    cells.code[trait_slots + slot] = under_trait(board[slot], first_cell + slot) ? code : 0;
  }
  for (const Color color : both_colors) {
    if (position.army(color).pawns.size() + position.army(color).officers.size() == 1) return false;
    cells.code[power_slots + static_cast<int>(color)] = static_cast<std::uint8_t>(make_piece(color, power_of(color)));
    // Each side sees its king on the left.
    const int from_centre = 2 * file_of(position.king(color)) - (files - 1);
    cells.mirrored[color] = from_centre > 0 || (from_centre == 0 && is_turned && color == Color::black);
  }
  return true;
}

/// Whether the piece's side counts any of something at its cell.
inline bool is_marked(Piece piece, std::uint8_t for_white, std::uint8_t for_black) {
  return either(both(belongs_to(piece, Color::white), for_white != 0),
                both(belongs_to(piece, Color::black), for_black != 0));
}

}  // namespace gambeta::royal
