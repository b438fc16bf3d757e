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

inline network::Inputs network_inputs(int files, int ranks) {
  constexpr int pieces = 2 * max_kinds;
  constexpr int squares = max_files * max_ranks;
  return {pieces * (squares + max_ranks + 1), [=](Color side, bool mirrored, int slot, int code) {
            // The low five bits of a piece: its kind, and White's flag.
            const int kind = code % 16;
            if (kind == 0) return network::Inputs::none;
            const int piece = kind - 1 + ((code >= 16) == (side == Color::white) ? 0 : max_kinds);
            if (slot >= power_slots && slot < trait_slots) return pieces * (squares + max_ranks) + piece;
            const Square square = square_at(0, 0) + slot % trait_slots;
            if (!on_board(square, files, ranks)) return network::Inputs::none;
            const int rank = side == Color::white ? rank_of(square) : ranks - 1 - rank_of(square);
            const int file = mirrored ? files - 1 - file_of(square) : file_of(square);
            return slot < trait_slots ? piece * squares + rank * max_files + file
                                      : pieces * squares + piece * max_ranks + rank;
          }};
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
