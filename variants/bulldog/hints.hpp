#pragma once

#include <algorithm>

#include "variants/bulldog/position.hpp"
#include "variants/royal/inputs.hpp"
#include "variants/royal/zobrist.hpp"

// What the search asks about nearly every move, and so wants inline.
namespace gambeta::bulldog {

template <const Description& D>
inline int Position<D>::gain(Move move) const {
  const int captured = exchange_value[kind_of(board_[move.to()])];
  if (move.detail() == 0 || is_castling(move)) return captured;
  if (is_en_passant(move)) return exchange_value[Kind::pawn];
  return captured + exchange_value[promotion_of(move)] - exchange_value[Kind::pawn];
}

/// Sees direct checks alone.
template <const Description& D>
[[gnu::always_inline]] inline bool Position<D>::may_threaten(Move move) const {
  const Color us = state_.side;
  const Square target = king(~us);
  if (!MayReach<D>(target)(board_[move.from()], move.to())) return false;
  const Bearing line = bearing(move.to(), target);
  return in_range(acting_piece(us, move.from(), power(us)), line) &&
         (line.steps == 1 || line.steps <= board_.gaps(target)[opposite(line.direction)]) && !is_covered(~us, target);
}

/// Checks and escapes from a pawn come early, and steps into a pawn's attack late.
template <const Description& D>
inline int Position<D>::quiet_hint(Move move) const {
  constexpr int for_check = 6000;
  static constexpr ByKind<int> at_stake{{0, 0, 6000, 6000, 10'000, 20'000, 0, 6000, 8000, 8000}};
  const Piece pawn = make_piece(~state_.side, Kind::pawn);
  const int ahead = forward(state_.side);
  const auto pawn_attacks = [&](Square square) {
    return static_cast<int>(either(board_.at(square, ahead - 1) == pawn, board_.at(square, ahead + 1) == pawn));
  };
  return (pawn_attacks(move.from()) - pawn_attacks(move.to())) * at_stake[kind_of(board_[move.from()])] +
         (may_threaten(move) ? for_check : 0);
}

/// With only pawns, or with an enemy joker that every real move would rearm against the king, having to move can hurt.
template <const Description& D>
inline bool Position<D>::may_pass() const {
  return army(state_.side).officers.size() > 1 && state_.threats.joker_powers.empty();
}

template <const Description& D>
inline Key Position<D>::table_key() const {
  return key() ^ clock_key(state_.clock);
}

template <const Description& D>
inline bool Position<D>::list_inputs(network::Cells& cells) const {
  return royal::list_inputs(
      *this, D.files, D.white_king_file != D.black_king_file, cells,
      [this](Piece piece, int cell) {
        return is_marked(piece, angels_near_[Color::white].items[cell], angels_near_[Color::black].items[cell]);
      },
      [this](Color color) { return count(color, Kind::joker) != 0 ? power(color) : Kind::none; });
}

}  // namespace gambeta::bulldog
