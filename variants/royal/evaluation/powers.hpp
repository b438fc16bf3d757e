#pragma once

#include "variants/royal/evaluation/byte_vectors.hpp"
#include "variants/royal/position.hpp"

// What the powers do in a position, as both the terms and the network are told of it.
namespace gambeta::royal {

/// Calls `visit` with each square that holds a piece and is in the reach of one of a side's leaping auras.
template <class Visitor>
void for_each_in_aura(const Position& position, Aura aura, Color color, Visitor visit) {
  const Ruleset& rules = position.rules();
  if (!position.has_any(color, rules.givers[aura])) return;
  constexpr int ranks_a_word = 64 / rank_stride;
  for (int first = first_traced; first < first_traced + rules.ranks * rank_stride; first += 64) {
    std::uint64_t found = 0;
    for (int rank = 0; rank < ranks_a_word; ++rank) {
      const auto cells_of = [&](const auto& table) {
        return bytes::load<rank_stride>(&table[static_cast<Square>(first + rank * rank_stride)]);
      };
      const auto is_left_out = (cells_of(position.auras()[aura][color]) == 0) |
                               ((cells_of(position.board().cells()) & (kind_codes - 1)) == 0);
      found |= std::uint64_t{bytes::flags_of(is_left_out)} << rank * rank_stride;
    }
    for (found = ~found; found != 0; found &= found - 1) {
      const auto square = static_cast<Square>(first + std::countr_zero(found));
      // An opener of lines is counted on its own square too.
      const bool counts_itself = aura == Aura::transparency && belongs_to(position.board()[square], color) &&
                                 rules.givers[aura].contains(kind_of(position.board()[square]));
      if (!counts_itself || position.auras()[aura][color][square] > 1) visit(square);
    }
  }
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
