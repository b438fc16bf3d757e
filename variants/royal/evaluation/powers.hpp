#pragma once

#include "variants/royal/position.hpp"

// What the powers do in a position, as both the terms and the network are told of it.
namespace gambeta::royal {

/// Calls `visit` with each square that holds a piece and is in the reach of one of a side's leaping auras, once.
template <class Visitor>
void for_each_in_aura(const Position& position, Aura aura, Color color, Visitor visit) {
  const Ruleset& rules = position.rules();
  if (!position.has_any(color, rules.givers[aura])) return;
  const Mailbox& board = position.board();
  const auto for_each_giver = [&](auto visit_giver) {
    for (const Square from : position.army(color).officers) {
      if (rules.givers[aura].contains(kind_of(board[from]))) visit_giver(from);
    }
    if (!rules.givers[aura].contains(Kind::pawn)) return;
    for (const Square from : position.army(color).pawns) visit_giver(from);
  };
  for_each_giver([&](Square from) {
    for (const Way& leap : rules.aura_reach[aura][board[from]]->leaps) {
      const Square square = from + leap.step;
      if (kind_of(board[square]) == Kind::none) continue;
      // Of several givers, the one on the lowest square speaks for all.
      bool is_first = true;
      if (position.auras()[aura][color][square] > 1) [[unlikely]] {
        for_each_giver([&](Square other) {
          is_first &= other >= from || rules.aura_reach[aura][board[other]]->reach[square - other] == 0;
        });
      }
      if (is_first) visit(square);
    }
  });
}

/// Calls `visit(square, hold)` for each of a side's pieces that is frozen, or else pacified.
template <class Visitor>
void for_each_held(const Position& position, Color color, Visitor visit) {
  if (!position.has_any(~color, position.rules().holders)) return;
  for (const SquareList* list : {&position.army(color).pawns, &position.army(color).officers}) {
    for (const Square square : *list) {
      if (position.sight().is_disarmed(square))
        visit(square, position.sight().is_held(Aura::freeze, square) ? Aura::freeze : Aura::pacify);
    }
  }
}

}  // namespace gambeta::royal
