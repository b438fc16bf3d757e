#pragma once

#include "variants/games/bulldog_terms/description.hpp"
#include "variants/games/bulldog_terms/terms.hpp"

// The terms that depend on the number of each kind alone, and so can be cached.
namespace gambeta::bulldog {

/// Each side's non-pawn material in round pawns.
using Forces = ByColor<int>;

template <const Description& D, bool Traced>
Forces add_material_terms(const Position& position, Tally<Traced>& tally) {
  constexpr ByKind<int> force_of{{0, 0, 3, 3, 5, 10, 0, 3, 3, 4}};
  Forces forces;
  for (const Color us : both_colors) {
    const int spare_pawns = position.count(us, Kind::pawn) - D.files / 2;
    for (int number = 0; number < (D.fairy_pieces ? piece_kinds : kind_number(Kind::king)); ++number) {
      const auto kind = static_cast<Kind>(number + 1);
      if (kind == Kind::king) continue;
      const int count = position.count(us, kind);
      forces[us] += force_of[kind] * count;
      tally.add(us, weight::material, number, count);
      if (kind != Kind::pawn) tally.add(us, weight::with_own_pawns, number, count * spare_pawns);
      if (D.fairy_pieces) tally.add(~us, weight::joker_lender, number, count * position.count(~us, man::joker));
    }
    tally.add(us, weight::bishop_pair, 0, position.count(us, man::bishop) >= 2);
  }
  return forces;
}

}  // namespace gambeta::bulldog
