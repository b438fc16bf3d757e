#pragma once

#include <algorithm>
#include <utility>
#include <vector>

#include "variants/royal/piece.hpp"

namespace gambeta::royal {

struct Conventions;
template <class Position>
struct Notation;

/// Queenside is toward the a-file.
enum class Wing : std::uint8_t { kingside, queenside };
inline constexpr std::array<Wing, 2> both_wings{Wing::kingside, Wing::queenside};

/// A side's castling rights are two bits of one byte.
constexpr std::uint8_t castling_right(Color color, Wing wing) {
  return static_cast<std::uint8_t>(1U << (2 * static_cast<unsigned>(color) + static_cast<unsigned>(wing)));
}

/// As in FEN.
constexpr char castling_letter(Color color, Wing wing) {
  return "KQkq"[2 * static_cast<int>(color) + static_cast<int>(wing)];
}

constexpr Wing wing_of(Move castling) { return castling.to() > castling.from() ? Wing::kingside : Wing::queenside; }

struct Castling {
  Square king_from, king_to, rook_from, rook_to;

  /// The first piece in the way, or Square::none. Transparent pieces may be crossed, but not landed on.
  template <class IsTransparent>
  Square blocker(const BySquare<Piece>& cells, IsTransparent is_transparent) const {
    const int step = king_to > king_from ? 1 : -1;
    const Square last = step > 0 ? std::max(king_to, rook_from) : std::min(king_to, rook_from);
    for (Square square = king_from + step; square != last + step; square += step) {
      if (square == rook_from || cells[square] == Piece::none) continue;
      if (square == king_to || square == rook_to || !is_transparent(square)) return square;
    }
    return Square::none;
  }
};

/// A pawn that has just taken a long step, and the crossed squares on which it may be captured.
struct EnPassant {
  Square pawn = Square::none;
  std::array<Square, 2> squares{};  ///< Either may be Square::none.
};

/// A position as a FEN gives it. Its maker sees to it that each side has one king and at most `max_pieces_a_side`
/// pieces, that no pawn stands where it would have promoted, and that castling rights and en passant squares have their
/// pieces.
struct Setup {
  std::vector<std::pair<Square, Piece>> pieces;
  Color side = Color::white;
  std::uint8_t castling_rights = 0;
  EnPassant en_passant;
  ByColor<Kind> power;
  int clock = 0;
  int move_number = 1;

  bool has_castling_right(Color color, Wing wing) const { return (castling_rights & castling_right(color, wing)) != 0; }
};

}  // namespace gambeta::royal
