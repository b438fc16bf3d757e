#include "variants/bulldog/position.hpp"

namespace gambeta::bulldog {

template <const Description& D>
bool Position<D>::is_over_protected(Color color) const {
  if (!is_covered(color, king(color))) return false;

  const auto may_have_knight = [this](Color side) { return count(side, Kind::knight) + count(side, Kind::pawn) > 0; };
  const auto joker_leaps = [this](Color side) { return count(side, Kind::joker) > 0 && power(side) == Kind::knight; };
  if (may_have_knight(~color)) return false;
  if (count(~color, Kind::joker) > 0 && (may_have_knight(color) || joker_leaps(color) || joker_leaps(~color))) {
    return false;
  }

  const Piece angel = make_piece(color, Kind::angel);
  const auto is_ringed = [&](Square centre) {
    return std::all_of(direction_step.begin(), direction_step.end(), [&](int step) {
      const Piece piece = board_[centre + step];
      return piece == Piece::wall || (belongs_to(piece, color) && piece != angel);
    });
  };
  return std::any_of(direction_step.begin(), direction_step.end(),
                     [&](int step) { return board_[king(color) + step] == angel && is_ringed(king(color) + step); });
}

template <const Description& D>
bool Position<D>::lacks_mating_material() const {
  const auto total = [this](Kind kind) { return count(Color::white, kind) + count(Color::black, kind); };
  if (total(Kind::pawn) > 0) return false;
  const int others = army(Color::white).officers.size() + army(Color::black).officers.size() - 2;
  if (others == 1 && total(Kind::knight) == 1) return true;
  if (others != total(Kind::bishop)) return false;

  int on_light = 0;
  for (const Color color : both_colors) {
    for (const Square square : army(color).officers) on_light += square != king(color) && is_light(square) ? 1 : 0;
  }
  return on_light == 0 || on_light == others;
}

template <const Description& D>
Status Position<D>::status_if_drawable() const {
  std::string_view draw;
  if (over_protection_ && (is_over_protected(Color::white) || is_over_protected(Color::black))) {
    draw = "over-protection";
  } else if (lacks_mating_material()) {
    draw = "material";
  } else if (state_.clock >= fifty_move_plies) {
    draw = "fifty-moves";
  } else {
    return undecided_status();
  }
  MoveBuffer<max_moves> moves;
  return generate_legal(moves.data()) == moves.data() ? status_without_moves() : Status{Result::draw, draw};
}

template <const Description& D>
Status Position<D>::status_without_moves() const {
  return state_.in_check ? Status{win_for(~state_.side), "checkmate", true} : Status{Result::draw, "stalemate"};
}

#define INSTANTIATE(D)                                     \
  template Status Position<D>::status_if_drawable() const; \
  template Status Position<D>::status_without_moves() const;
GAMBETA_EACH_BULLDOG_GAME(INSTANTIATE)

}  // namespace gambeta::bulldog
