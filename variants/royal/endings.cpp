#include <algorithm>

#include "variants/royal/position.hpp"

namespace gambeta::royal {
namespace {

/// `value` is 1, 0 or -1 for this side.
Result result_for(Color color, int value) { return value == 0 ? Result::draw : win_for(value > 0 ? color : ~color); }

}  // namespace

bool Position::has_flag(Color color) const {
  const SideRules& side = rules_->sides[color];
  // A piece that has survived the reply need no longer be safe.
  const bool must_be_safe = rules_->flag.must_be_safe && (!rules_->flag.waits_for_reply || color != state_.side);
  return std::ranges::count_if(side.flag_squares, [&](Square square) {
           return belongs_to(board_[square], color) && side.flag_kinds.contains(kind_of(board_[square])) &&
                  (!must_be_safe || is_immune(square) || count_attackers(square, ~color) == 0);
         }) >= rules_->flag.count;
}

/// Extinction, the flag and counted checks, in that order.
void Position::judge_other_endings() {
  const Color us = state_.side;
  const auto end = [&](Ending ending, Result result) {
    state_.ending = ending;
    state_.result = result;
  };

  const Definition::Extinction& extinction = rules_->extinction;
  for (const Color color : {~us, us}) {
    for (const Kind kind : rules_->extinction_kinds) {
      const auto left = [&](Color side) { return kind == Kind::none ? army(side).size() : count(side, kind); };
      if (left(color) <= extinction.count &&
          left(~color) >= extinction.opponent_count + (extinction.is_claimed && color == us)) {
        return end(Ending::extinction, result_for(color, extinction.value.value_or(0)));
      }
    }
  }

  const Definition::Flag& flag = rules_->flag;
  if (flag.waits_for_reply && has_flag(us)) {
    return end(Ending::flag, us == Color::white && has_flag(Color::black) ? Result::draw : win_for(us));
  }
  const bool is_race_of_kings = rules_->sides[us].flag_kinds == Kinds::only(Kind::king);
  if ((!flag.waits_for_reply || is_race_of_kings || flag.must_be_safe) && has_flag(~us)) {
    MoveBuffer<max_moves> moves;
    const auto arrives = [&](Move move) { return move.from() == king(us) && rules_->sides[us].flag_region[move.to()]; };
    const bool may_answer = flag.waits_for_reply && is_race_of_kings && us == Color::black &&
                            std::any_of(moves.data(), generate_legal(moves.data()), arrives);
    if (!may_answer) return end(Ending::flag, win_for(~us));
  }

  if (rules_->checks_to_give[~us] != 0 && checks_left(~us) == 0) end(Ending::checks, win_for(~us));
}

bool Position::is_over_protected(Color color) const {
  if (auras_[Aura::shield][color][king(color)] == 0) return false;
  Kinds future_knights = rules_->orthodox_knights;
  future_knights.insert(Kind::pawn);
  const auto joker_leaps = [this](Color side) {
    return has_any(side, rules_->imitators) && rules_->orthodox_knights.contains(power(side));
  };
  if (has_any(~color, future_knights)) return false;
  if (has_any(~color, rules_->imitators) &&
      (has_any(color, future_knights) || joker_leaps(color) || joker_leaps(~color))) {
    return false;
  }
  const auto is_angel = [&](Square square) {
    return belongs_to(board_[square], color) && rules_->givers[Aura::shield].contains(kind_of(board_[square]));
  };
  const auto is_ringed = [&](Square centre) {
    return std::ranges::all_of(direction_step, [&](int step) {
      return board_[centre + step] == Piece::wall ||
             (belongs_to(board_[centre + step], color) && !is_angel(centre + step));
    });
  };
  return std::ranges::any_of(direction_step,
                             [&](int step) { return is_angel(king(color) + step) && is_ringed(king(color) + step); });
}

bool Position::lacks_mating_material() const {
  const Kinds others{
      ~(rules_->orthodox_knights.members | rules_->orthodox_bishops.members | Kinds::only(Kind::king).members)};
  if (!rules_->has_orthodox_kings || !rules_->is_won_by_mate_alone()) return false;
  int knights = 0;
  std::array<int, 2> bishops_by_shade{};
  for (const Color color : both_colors) {
    if (!has_king_[color] || has_any(color, others) || has_any(color, rules_->sides[color].promoters)) return false;
    for (const Square square : army(color).officers) {
      knights += rules_->orthodox_knights.contains(kind_of(board_[square]));
      bishops_by_shade[is_light(square) ? 1 : 0] += rules_->orthodox_bishops.contains(kind_of(board_[square]));
    }
  }
  const auto [dark, light] = bishops_by_shade;
  return knights == 0 ? dark == 0 || light == 0 : knights + dark + light == 1;
}

Status Position::full_status() const {
  if (state_.ending != Ending::none) return status_without_moves();
  std::string_view draw;
  if (agreement_.over_protection && (is_over_protected(Color::white) || is_over_protected(Color::black))) {
    draw = "over-protection";
  } else if (lacks_mating_material()) {
    draw = "material";
  } else if (state_.clock >= draw_clock_) {
    draw = "fifty-moves";
  } else {
    return undecided_status();
  }
  return count_legal() == 0 ? status_without_moves() : Status{Result::draw, draw};
}

Status Position::status_without_moves() const {
  constexpr EnumArray<Ending, std::string_view, 4> names{{"", "extinction", "flag", "checks"}};
  if (state_.ending != Ending::none) return {state_.result, names[state_.ending], state_.result != Result::draw};
  const int value = state_.in_check ? rules_->checkmate_value : rules_->stalemate_value;
  return {result_for(state_.side, value), state_.in_check ? "checkmate" : "stalemate", value != 0};
}

}  // namespace gambeta::royal
