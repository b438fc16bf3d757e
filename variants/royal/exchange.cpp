#include <limits>

#include "variants/royal/hints.hpp"

namespace gambeta::royal {
namespace {

/// Captures on one square, played out without touching the board. What only auras or hoppers would change on the way
/// is left out.
template <Tier T>
class Exchange {
 public:
  /// The piece on `origin` has just moved to `target`.
  Exchange(const Position& position, Square origin, Square target)
      : position_(position), rules_(position.rules()), board_(position.board()), origin_(origin), target_(target) {
    clear_line(origin);
  }

  /// Captures with the cheapest piece of this side, and gives its kind, or Kind::none.
  Kind capture(Color side, Kind power) {
    for (const Square from : {target_ - forward(side) - 1, target_ - forward(side) + 1}) {
      if (board_[from] == make_piece(side, Kind::pawn) && cleared_[bearing(from, target_).direction] == 0 &&
          !position_.sight<T>().is_disarmed(from)) {
        return clear_line(from);
      }
    }
    const SquareList& officers = position_.army(side).officers;
    int best = -1;
    int best_value = std::numeric_limits<int>::max();
    for (int slot = 0; slot < officers.size(); ++slot) {
      const Square from = officers[slot];
      if (!rules_.may_attack(board_[from], from, target_)) [[likely]]
        continue;
      const int value = rules_.exchange_value[kind_of(board_[from])];
      if (value >= best_value || (spent_[side] >> slot & 1U) != 0 || from == origin_ || !bears(from, power)) continue;
      best = slot;
      best_value = value;
    }
    if (best < 0) return Kind::none;
    spent_[side] |= std::uint64_t{1} << best;
    return clear_line(officers[best]);
  }

 private:
  bool bears(Square from, Kind power) const {
    const Sight<T> sight = position_.sight<T>();
    const Movement& movement = rules_.movement(board_[from], power);
    const unsigned ways = sight.is_disarmed(from) ? 0 : movement.reach[target_ - from];
    if ((ways & reach::leap_captures) != 0) return true;
    if ((ways & reach::ray_captures) != 0) {
      const Bearing line = bearing(from, target_);
      const int gap = board_.gaps(from)[line.direction];
      if (line.steps - gap <= cleared_[line.direction]) return true;
      if (sight.is_transparent(from + gap * direction_step[line.direction], from)) {
        return sight.reaches(movement, from, target_, reach::captures);
      }
    }
    return (ways & reach::path_captures) != 0 && sight.reaches(movement, from, target_, reach::path_captures);
  }

  Kind clear_line(Square from) {
    const Bearing line = bearing(from, target_);
    cleared_[line.direction] = line.steps;
    return kind_of(board_[from]);
  }

  const Position& position_;
  const Ruleset& rules_;
  const Mailbox& board_;
  Square origin_;
  Square target_;
  /// By direction toward the target, how many steps of that line have emptied.
  std::array<std::uint8_t, no_direction + 1> cleared_{};
  /// The officers that have captured, by their places in their lists.
  ByColor<std::uint64_t> spent_;
};

template <Tier T>
[[gnu::flatten]] bool wins_exchange(const Position& position, Move move, Kind standing, int surplus) {
  const Ruleset& rules = position.rules();
  const Square target = move.to();
  Color side = position.side_to_move();
  Kind handed = T == Tier::plain ? Kind::none : position.power_handed_over(move);
  Exchange<T> exchange(position, move.from(), target);
  // A piece that lands in a shield cannot be captured, and an imitator recaptures as whatever has just moved.
  while (surplus < rules.exchange_value[standing] && !position.sight<T>().would_be_shielded(side, target, standing)) {
    if (T == Tier::full && rules.sturdy_kinds.contains(standing) &&
        position.count_attackers(target, ~side) < rules.sturdiness[standing]) {
      break;
    }
    const Kind captor = exchange.capture(~side, handed);
    if (captor == Kind::none) break;
    side = ~side;
    surplus = rules.exchange_value[standing] - surplus - 1;
    standing = captor;
    if (T != Tier::plain && !rules.imitators.contains(captor)) handed = captor;
  }
  return side == position.side_to_move();
}

}  // namespace

bool Position::see_ge(Move move, int threshold) const {
  // Where captures are forced, an exchange is no matter of choice, and may be what both sides are after.
  if (rules_->must_capture) return true;
  // Where every move captures, none counts as good, or quiescence would play the game out.
  if (rules_->has_only_captures) return threshold < -rules_->exchange_value[kind_of(board_[move.from()])];
  const Kind standing = promotion_of(move) != Kind::none ? promotion_of(move) : kind_of(board_[move.from()]);
  // How far the side that captured last is above what it needs.
  const int surplus = gain(move) - threshold;
  if (surplus < 0) return false;
  if (surplus >= rules_->exchange_value[standing] || standing == Kind::king) return true;
  return in_tier(tier_, [&](auto tier) { return wins_exchange<tier>(*this, move, standing, surplus); });
}

}  // namespace gambeta::royal
