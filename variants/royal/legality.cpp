#include "variants/royal/legality.hpp"

namespace gambeta::royal {

bool Position::passes_every_test(Move move) const {
  return in_tier(tier_, [&](auto tier) { return Legality<tier>(*this).is_legal(move); });
}

Square Position::exposer(Color color) const { return Legality<Tier::full>(*this).exposer(color); }

Square Position::exposer_after(Move move, Color color) const {
  return Legality<Tier::full>(*this).exposer_after(move, color);
}

Square Position::exposed_crossing(Move castling) const {
  return Legality<Tier::full>(*this).exposed_crossing(castling);
}

int Position::count_attackers(Square target, Color color) const {
  int shortfall = 0;
  Legality<Tier::full>(*this).nth_attacker(sight(), target, color, power(color), shortfall, {});
  return -shortfall;
}

bool Position::is_immune(Square square) const {
  const int needed = rules_->sturdiness[kind_of(board_[square])];
  return sight().is_shielded(square) || (needed > 1 && count_attackers(square, ~color_of(board_[square])) < needed);
}

}  // namespace gambeta::royal
