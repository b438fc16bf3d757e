#pragma once

#include <algorithm>
#include <optional>
#include <string>
#include <vector>

#include "variants/board/betza.hpp"
#include "variants/board/text.hpp"
#include "variants/board/variant.hpp"
#include "variants/royal/setup.hpp"

namespace gambeta::royal {

/// The guard of Bulldog on 10 x 10.
inline constexpr std::string_view long_guard_betza = "KinAinD";

/// What must be known of a game in order to read, write and explain its positions and moves.
struct Conventions {
  std::string name;
  int files = 0;
  int ranks = 0;
  /// The piece table, and the number of each row.
  std::vector<PieceKind> pieces;
  std::vector<Kind> kinds;
  /// Without the pawn's long steps, which are below.
  ByKind<std::vector<Stride>> strides;
  Kind rook = Kind::none;

  ByColor<BySquare<bool>> promotion_region;
  /// Bit n is set where a pawn may step n squares from.
  ByColor<BySquare<std::uint8_t>> long_steps;
  bool pawns_start_on_first_rank = false;
  ByColor<std::array<std::optional<Castling>, 2>> castlings;
  /// A FEN with both kings in check is only warned of, provided that neither can be taken.
  bool allows_cross_check = false;
  /// The armies face each other as if the board were turned round, rather than as in a mirror.
  bool is_turned = false;

  const PieceKind& piece(Kind kind) const { return pieces[std::ranges::find(kinds, kind) - kinds.begin()]; }
  /// 0 for Kind::none.
  char letter(Kind kind) const { return kind == Kind::none ? '\0' : piece(kind).letter; }
  /// In either case. Kind::none if the letter names no piece.
  Kind kind_with_letter(char wanted) const {
    const auto found = std::ranges::find(pieces, upper_case(wanted), &PieceKind::letter);
    return found == pieces.end() ? Kind::none : kinds[found - pieces.begin()];
  }
  const std::optional<Castling>& castling(Color color, Wing wing) const {
    return castlings[color][static_cast<int>(wing)];
  }
  bool may_hold_pawn(Color color, Square square) const {
    return !promotion_region[color][square] && (relative_rank(color, square) > 0 || pawns_start_on_first_rank);
  }
  /// Where pieces have their initial strides.
  bool is_home(Color color, Square square) const { return (long_steps[color][square] >> 2U & 1U) != 0; }
  /// 0 is the side's own first rank.
  int relative_rank(Color color, Square square) const {
    return color == Color::white ? rank_of(square) : ranks - 1 - rank_of(square);
  }
};

}  // namespace gambeta::royal
