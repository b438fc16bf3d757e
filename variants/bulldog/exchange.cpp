#include "variants/bulldog/hints.hpp"

namespace gambeta::bulldog {
namespace {

/// Captures on one square, played out without touching the board.
template <const Description& D>
class Exchange {
 public:
  /// The piece on `origin` has just moved to `target`.
  Exchange(const Position<D>& position, Square origin, Square target)
      : position_(position), board_(position.board()), target_(target) {
    spend(origin);
  }

  /// Captures with the cheapest piece of this side, and gives its kind, or Kind::none.
  Kind capture(Color side, Kind power) {
    const Piece pawn = make_piece(side, Kind::pawn);
    const int behind = -forward(side);
    if (board_.at(target_, behind - 1) == pawn && is_unspent(target_ + (behind - 1)))
      return spend(target_ + (behind - 1));
    if (board_.at(target_, behind + 1) == pawn && is_unspent(target_ + (behind + 1)))
      return spend(target_ + (behind + 1));
    Square best = Square::none;
    int best_value = exchange_value[Kind::king] + 1;
    const MayReach<D> may_reach(target_);
    for (const Square from : position_.army(side).officers) {
      if (!may_reach(board_[from], from)) continue;
      const Bearing line = bearing(from, target_);
      const int value = exchange_value[kind_of(board_[from])];
      if (value < best_value && is_free(from, line) && in_range(position_.acting_piece(side, from, power), line)) {
        best = from;
        best_value = value;
      }
    }
    return best == Square::none ? Kind::none : spend(best);
  }

 private:
  /// Of a piece next to the target.
  bool is_unspent(Square from) const { return cleared_[bearing(from, target_).direction] == 0; }

  /// The piece has not captured yet, and whatever stood between it and the target has.
  bool is_free(Square from, Bearing line) const {
    if (line.direction == knight_direction) return (spent_leaps_ & leap_flag(from)) == 0;
    const int cleared = cleared_[line.direction];
    return both(line.steps > cleared, line.steps - board_.gaps(from)[line.direction] <= cleared);
  }

  Kind spend(Square from) {
    const Bearing line = bearing(from, target_);
    spent_leaps_ |= line.direction == knight_direction ? leap_flag(from) : 0;
    cleared_[line.direction] = line.steps;
    return kind_of(board_[from]);
  }

  /// The eight leaps are all different modulo 32.
  std::uint32_t leap_flag(Square from) const { return 1U << static_cast<unsigned>(from - target_) % 32; }

  const Position<D>& position_;
  const Mailbox& board_;
  Square target_;
  /// By direction toward the target, how many steps of that line have emptied.
  std::array<std::uint8_t, no_direction + 1> cleared_{};
  std::uint32_t spent_leaps_ = 0;
};

}  // namespace

template <const Description& D>
[[gnu::flatten]] bool Position<D>::see_ge(Move move, int threshold) const {
  const Square target = move.to();
  Color side = state_.side;
  Kind standing = promotion_of(move) != Kind::none ? promotion_of(move) : kind_of(board_[move.from()]);

  // `surplus` is how far the side that captured last is above what it needs.
  int surplus = gain(move) - threshold;
  if (surplus < 0) return false;
  if (surplus >= exchange_value[standing] || standing == Kind::king) return true;

  Kind handed = power_handed_over(move);
  Exchange<D> exchange(*this, move.from(), target);
  // A piece that lands next to its angel cannot be captured, and a joker recaptures as whatever has just moved.
  while (surplus < exchange_value[standing] && !(is_covered(side, target) && standing != Kind::angel)) {
    const Kind captor = exchange.capture(~side, handed);
    if (captor == Kind::none) break;
    side = ~side;
    surplus = exchange_value[standing] - surplus - 1;
    standing = captor;
    if (captor != Kind::joker) handed = captor;
  }
  return side == state_.side;
}

#define INSTANTIATE(D) template bool Position<D>::see_ge(Move, int) const;
GAMBETA_EACH_BULLDOG_GAME(INSTANTIATE)

}  // namespace gambeta::bulldog
