#include "variants/defined/position.hpp"

namespace gambeta::defined {

KingThreats Position::find_king_threats() const {
  const Color us = state_.side;
  const Square target = king(us);
  KingThreats threats;
  for (const Square from : army(~us).officers) {
    if (!rules_->may_attack(board_[from], from, target)) [[likely]]
      continue;
    const Movement& movement = movement_from(from);
    const Sight sight = sight_from(from);
    const unsigned ways = movement.reach(from, target);
    threats.unusual |= (ways & reach::path_captures) != 0 || rules_->imitators.contains(kind_of(board_[from]));
    if (sight.reaches(movement, from, target, reach::captures)) {
      threats.attacked = true;
    } else if ((ways & reach::ray_captures) != 0) {
      const Square blocker = sight.first_blocker(from, target);
      if (belongs_to(board_[blocker], us) && sight.first_blocker(blocker, target) == target) {
        threats.pinned_lines |= 1U << bearing(target, from).direction;
      }
    }
  }
  const Piece pawn = make_piece(~us, Kind::pawn);
  threats.attacked |= either(board_.at(target, forward(us) - 1) == pawn, board_.at(target, forward(us) + 1) == pawn);
  return threats;
}

inline Square Position::attacker_of(const BySquare<Piece>& cells, Square target, Color enemy, Kind power,
                                    Square lost_opener) const {
  for (const Square from : army(enemy).officers) {
    // A piece that has been captured is still listed.
    if (rules_->may_attack(board_[from], from, target) && cells[from] == board_[from] &&
        sight_on(cells, from, lost_opener)
            .reaches(rules_->movement(cells[from], power), from, target, reach::captures)) {
      return from;
    }
  }
  for (const Square from : {target - forward(enemy) - 1, target - forward(enemy) + 1}) {
    if (cells[from] == make_piece(enemy, Kind::pawn)) return from;
  }
  return Square::none;
}

Square Position::exposer(Color color) const {
  if (is_shielded(color, king(color))) return Square::none;
  return attacker_of(board_.cells(), king(color), ~color, power(~color), Square::none);
}

Square Position::exposer_after(Move move) const {
  const Color us = state_.side;
  const Square from = move.from();
  const Square victim = is_en_passant(move) ? state_.en_passant.pawn : move.to();
  const Square target = from == king(us) ? move.to() : king(us);

  BySquare<Piece> cells = board_.cells();
  cells[from] = cells[victim] = Piece::none;
  if (is_castling(move)) {
    const Castling& way = castling(us, wing_of(move));
    cells[way.rook_from] = Piece::none;
    cells[way.rook_to] = board_[way.rook_from];
  }
  cells[move.to()] = promotion_of(move) == Kind::none ? board_[from] : make_piece(us, promotion_of(move));

  if (!rules_->shields.empty() && !rules_->shields.contains(Kind::king)) {
    for (const int step : direction_step) {
      const Piece neighbour = cells[target + step];
      if (belongs_to(neighbour, us) && rules_->shields.contains(kind_of(neighbour))) return Square::none;
    }
  }
  const bool takes_opener = belongs_to(board_[victim], ~us) && rules_->openers.contains(kind_of(board_[victim]));
  return attacker_of(cells, target, ~us, power_handed_over(move), takes_opener ? victim : Square::none);
}

bool Position::keeps_king_safe(Move move) const {
  const Square own_king = king(state_.side);
  const KingThreats& threats = state_.threats;
  if (is_castling(move)) {
    if (!may_cross(*this, move)) return false;
  } else if (move.from() != own_king && !is_en_passant(move) && !threats.attacked && !threats.unusual &&
             (threats.pinned_lines >> bearing(own_king, move.from()).direction & 1U) == 0) {
    return true;
  }
  return exposer_after(move) == Square::none;
}

}  // namespace gambeta::defined
