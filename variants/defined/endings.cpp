#include "variants/defined/position.hpp"

namespace gambeta::defined {

bool Position::lacks_mating_material() const {
  if (!rules_->has_orthodox_king || count(Color::white, Kind::pawn) + count(Color::black, Kind::pawn) > 0) return false;
  int knights = 0;
  std::array<int, 2> bishops_by_shade{};
  for (const Color color : both_colors) {
    for (const Square square : army(color).officers) {
      const Kind kind = kind_of(board_[square]);
      if (rules_->orthodox_knights.contains(kind)) {
        ++knights;
      } else if (rules_->orthodox_bishops.contains(kind)) {
        ++bishops_by_shade[is_light(square) ? 1 : 0];
      } else if (kind != Kind::king) {
        return false;
      }
    }
  }
  const auto [dark, light] = bishops_by_shade;
  return knights == 0 ? dark == 0 || light == 0 : knights + dark + light == 1;
}

Status Position::status_if_drawable() const {
  const bool is_late = rules_->draw_plies != 0 && state_.clock >= rules_->draw_plies;
  const bool is_bare = lacks_mating_material();
  if (!is_late && !is_bare) return undecided_status();
  MoveBuffer<max_moves> moves;
  if (generate_legal(moves.data()) == moves.data()) return status_without_moves();
  return {Result::draw, is_bare ? "material" : "fifty-moves"};
}

Status Position::status_without_moves() const {
  if (state_.in_check) return {win_for(~state_.side), "checkmate", true};
  if (rules_->stalemate_value == 0) return {Result::draw, "stalemate"};
  return {win_for(rules_->stalemate_value > 0 ? state_.side : ~state_.side), "stalemate", true};
}

}  // namespace gambeta::defined
