#include "variants/bulldog/position.hpp"

#include <bit>

namespace gambeta::bulldog {

template <const Description& D>
KingThreats Position<D>::find_king_threats() const {
  const Color us = state_.side;
  const Square target = king(us);
  KingThreats threats;
  const MayReach<D> may_reach(target);
  for (const Square from : army(~us).officers) {
    if (!may_reach(board_[from], from)) [[likely]]
      continue;
    const Bearing line = bearing(from, target);
    const bool is_joker = D.fairy_pieces && kind_of(board_[from]) == Kind::joker;
    if (D.long_guards && !is_joker && !in_range(acting_piece(~us, from, Kind::none), line)) continue;

    const int gap = line.steps == 1 ? 1 : board_.gaps(from)[line.direction];
    if (gap == line.steps) {
      if (is_joker) {
        threats.joker_powers.insert(powers_in_range(~us, line));
      } else {
        threats.attacker = std::max(threats.attacker, from);
      }
    } else if (gap + board_.gaps(target)[opposite(line.direction)] == line.steps &&
               belongs_to(board_[board_.neighbour(from, line.direction)], us)) {
      threats.pinned_lines |= 1U << opposite(line.direction);
    }
  }
  for (const Square from : {target + forward(us) - 1, target + forward(us) + 1}) {
    if (board_[from] == make_piece(~us, Kind::pawn)) threats.attacker = from;
  }
  return threats;
}

template <const Description& D>
inline Square Position<D>::attacker_of(Square target, Color enemy, Kind enemy_power, Change change) const {
  const auto is_clear = [&](Square from, Bearing line) {
    for (int steps = 1; steps < line.steps; ++steps) {
      const Square square = from + steps * direction_step[line.direction];
      if (square == change.filled) return false;
      if (!board_.is_empty(square) && square != change.vacated && square != change.also_vacated) return false;
    }
    return true;
  };
  const MayReach<D> may_reach(target);
  for (const Square from : army(enemy).officers) {
    if (!may_reach(board_[from], from)) continue;
    const Bearing line = bearing(from, target);
    if (in_range(acting_piece(enemy, from, enemy_power), line) && from != change.filled && is_clear(from, line)) {
      return from;
    }
  }
  for (const Square from : {target - forward(enemy) - 1, target - forward(enemy) + 1}) {
    if (board_[from] == make_piece(enemy, Kind::pawn) && from != change.filled && from != change.also_vacated) {
      return from;
    }
  }
  return Square::none;
}

template <const Description& D>
Square Position<D>::exposer(Color color) const {
  return is_covered(color, king(color)) ? Square::none : attacker_of(king(color), ~color, power(~color), {});
}

template <const Description& D>
Square Position<D>::exposer_after(Move move) const {
  const Color us = state_.side;
  const Square target = move.from() == king(us) ? move.to() : king(us);
  if constexpr (D.fairy_pieces) {
    const bool angel_moves = kind_of(board_[move.from()]) == Kind::angel;
    int angels = angels_near_[us][target];
    if (angel_moves && adjacent(move.from(), target)) --angels;
    if ((angel_moves || promotion_of(move) == Kind::angel) && adjacent(move.to(), target)) ++angels;
    if (angels > 0) return Square::none;
  }
  Change change{.filled = move.to(), .vacated = move.from()};
  if (is_en_passant(move)) change.also_vacated = state_.en_passant.pawn;
  if (is_castling(move)) {
    const Castling castling = D.castling(us, wing_of(move));
    change.filled = castling.rook_to;
    change.also_vacated = castling.rook_from;
  }
  return attacker_of(target, ~us, D.fairy_pieces ? power_handed_over(move) : Kind::none, change);
}

template <const Description& D>
bool Position<D>::keeps_king_safe(Move move) const {
  const Square own_king = king(state_.side);
  const KingThreats& threats = state_.threats;
  if (is_castling(move)) {
    if (!may_cross(*this, move)) return false;
  } else if (move.from() != own_king && !is_en_passant(move)) {
    // Two short cuts settle most moves; the full test below is the rule.
    const Kind handed = power_handed_over(move);
    if (threats.attacker == Square::none) {
      const bool pinned = (threats.pinned_lines >> bearing(own_king, move.from()).direction & 1U) != 0;
      if (!pinned && !threats.joker_powers.contains(handed)) return true;
    } else if (state_.in_check && handed != Kind::angel &&
               bearing(own_king, move.to()).direction != bearing(own_king, threats.attacker).direction) {
      return false;
    }
  }
  return exposer_after(move) == Square::none;
}

/// A short cut for what `exposer_after` says of each step. A king's move gives enemy jokers a king's power.
template <const Description& D>
unsigned Position<D>::barred_king_steps() const {
  const Color us = state_.side;
  const Square own_king = king(us);
  const auto steps_where = [&](auto holds) {
    unsigned flags = 0;
#pragma GCC unroll 8
    for (int direction = directions - 1; direction >= 0; --direction)
      flags = 2 * flags + static_cast<unsigned>(holds(direction_step[direction]));
    return flags;
  };
  const unsigned open =
      steps_where([&](int step) { return (static_cast<unsigned>(board_.at(own_king, step)) & color_flag(us)) == 0; });
  const Piece pawn = make_piece(~us, Kind::pawn);
  const Square ahead = own_king + forward(us);
  unsigned barred = 0;
  if (board_.may_have_near(ahead, pawn)) {
    barred = steps_where(
        [&](int step) { return either(board_.at(ahead, step - 1) == pawn, board_.at(ahead, step + 1) == pawn); });
  }
  for (const Square from : army(~us).officers) {
    const Kind kind = kind_of(acting_piece(~us, from, Kind::king));
    for (unsigned steps = king_steps_in_reach[kind][mailbox_cells + (from - own_king)] & open; steps != 0;
         steps &= steps - 1) {
      const int direction = std::countr_zero(steps);
      const Bearing line = bearing(from, own_king + direction_step[direction]);
      if (line.steps == 1 || line.steps <= board_.gaps(from)[line.direction]) barred |= 1U << direction;
    }
  }
  if (barred == 0 || count(us, Kind::angel) == 0) return barred;
  return barred & ~steps_where([&](int step) { return is_covered(us, own_king + step); });
}

#define INSTANTIATE(D)                                         \
  template KingThreats Position<D>::find_king_threats() const; \
  template Square Position<D>::exposer(Color) const;           \
  template Square Position<D>::exposer_after(Move) const;      \
  template unsigned Position<D>::barred_king_steps() const;    \
  template bool Position<D>::keeps_king_safe(Move) const;
GAMBETA_EACH_BULLDOG_GAME(INSTANTIATE)

}  // namespace gambeta::bulldog
