#pragma once

#include <algorithm>
#include <array>
#include <vector>

#include "variants/royal/piece.hpp"

namespace gambeta::royal {

/// Queenside is toward the a-file.
enum class Wing : std::uint8_t { kingside, queenside };
inline constexpr std::array<Wing, 2> both_wings{Wing::kingside, Wing::queenside};

template <class T>
using ByWing = EnumArray<Wing, T, 2>;

constexpr int toward(Wing wing) { return wing == Wing::kingside ? 1 : -1; }

/// A side's castling rights are two bits of one byte.
constexpr std::uint8_t castling_right(Color color, Wing wing) {
  return static_cast<std::uint8_t>(1U << (2 * static_cast<unsigned>(color) + static_cast<unsigned>(wing)));
}

/// As in FEN.
constexpr char castling_letter(Color color, Wing wing) {
  return "KQkq"[2 * static_cast<int>(color) + static_cast<int>(wing)];
}

/// All Square::none where there is no such castling. One that depends on the FEN has only the two landing squares.
struct Castling {
  Square king_from = Square::none;
  Square king_to = Square::none;
  Square rook_from = Square::none;
  Square rook_to = Square::none;

  bool operator==(const Castling&) const = default;

  /// The first piece in the way, or Square::none. Transparent pieces may be crossed, but not landed on.
  template <class IsTransparent>
  Square blocker(const BySquare<Piece>& cells, IsTransparent is_transparent) const {
    const auto [low, high] = std::minmax({king_from, king_to, rook_from, rook_to});
    const int step = rook_from > king_from ? 1 : -1;
    for (Square square = step > 0 ? low : high; square >= low && square <= high; square += step) {
      if (cells[square] == Piece::none || square == rook_from || square == king_from) continue;
      if (square == king_to || square == rook_to || !is_transparent(square)) return square;
    }
    return Square::none;
  }
};

using Castlings = ByColor<ByWing<Castling>>;

/// A piece that has just taken a long first step, and the crossed squares on which it may be captured.
struct EnPassant {
  Square pawn = Square::none;
  std::int8_t step = 0;
  /// Bit n stands for the square n steps short of the piece.
  std::uint16_t squares = 0;

  Square square(int steps) const { return pawn - steps * step; }

  template <class Visitor>
  void for_each_square(Visitor visit) const {
    for (unsigned rest = squares; rest != 0; rest &= rest - 1) visit(square(std::countr_zero(rest)));
  }

  bool has(Square wanted) const {
    bool found = false;
    for_each_square([&](Square crossed) { found |= crossed == wanted; });
    return found;
  }
};

/// A position as a FEN gives it. Its maker sees to it that each side has the king that the game gives it and at most
/// `max_pieces_a_side` pieces, that no pawn stands where it had to promote, and that castling rights and en passant
/// squares have their pieces.
struct Setup {
  std::vector<Placement> pieces;
  Color side = Color::white;
  std::uint8_t castling_rights = 0;
  Castlings castlings;
  EnPassant en_passant;
  ByColor<Kind> power;
  ByColor<std::uint8_t> checks_left;
  int clock = 0;
  int move_number = 1;

  bool has_castling_right(Color color, Wing wing) const { return (castling_rights & castling_right(color, wing)) != 0; }
};

}  // namespace gambeta::royal
