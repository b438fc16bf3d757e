#include "variants/defined/hints.hpp"

namespace gambeta::defined {

bool Position::see_ge(Move move, int threshold) const {
  const ByKind<int>& value = rules_->exchange_value;
  const Square target = move.to();
  Color side = state_.side;
  Kind standing = promotion_of(move) != Kind::none ? promotion_of(move) : kind_of(board_[move.from()]);

  // `surplus` is how far the side that captured last is above what it needs.
  int surplus = gain(move) - threshold;
  if (surplus < 0) return false;
  if (surplus >= value[standing] || standing == Kind::king) return true;

  BySquare<Piece> cells = board_.cells();
  cells[move.from()] = Piece::none;
  cells[target] = Piece::none;
  const auto cheapest_captor = [&](Color captor, Kind lent) {
    for (const Square from : {target - forward(captor) - 1, target - forward(captor) + 1}) {
      if (cells[from] == make_piece(captor, Kind::pawn)) return from;
    }
    Square best = Square::none;
    for (const Square from : army(captor).officers) {
      const Piece piece = cells[from];
      if (!rules_->may_attack(piece, from, target)) continue;
      if (best != Square::none && value[kind_of(piece)] >= value[kind_of(cells[best])]) continue;
      if (sight_on(cells, from).reaches(rules_->movement(piece, lent), from, target, reach::captures)) best = from;
    }
    return best;
  };

  // A piece that lands next to a shield cannot be captured, and an imitator recaptures as whatever has just moved.
  Kind handed = power_handed_over(move);
  while (surplus < value[standing] && !would_be_shielded(side, target, standing)) {
    const Square from = cheapest_captor(~side, handed);
    if (from == Square::none) break;
    side = ~side;
    surplus = value[standing] - surplus - 1;
    standing = kind_of(cells[from]);
    cells[from] = Piece::none;
    if (!rules_->imitators.contains(standing)) handed = standing;
  }
  return side == state_.side;
}

}  // namespace gambeta::defined
