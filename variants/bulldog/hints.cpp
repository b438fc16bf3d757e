// What the search asks of a position in order to sort and prune its moves.
#include "variants/bulldog/position.hpp"

namespace gambeta::bulldog {
namespace {

/// The pieces that could join an exchange on one square, in the order in which their lines open.
template <const Description& D>
class Exchange {
 public:
  /// The piece on `origin` has just moved to `target`.
  Exchange(const Position<D>& position, Square origin, Square target) : position_(position), target_(target) {
    const Mailbox& board = position.board();
    for (int direction = 0; direction < directions; ++direction) {
      const int gap = board.is_empty(target) ? board.measure_gap(target, direction) : board.gaps(target)[direction];
      const Square first = target + gap * direction_step[direction];
      enlist(first == origin ? board.neighbour(origin, direction) : first);

      const Square leaper = target + knight_leaps[direction];
      const Kind kind = kind_of(board[leaper]);
      fighters_[size_] = leaper;
      size_ += both(either(kind == Kind::knight, kind == Kind::joker), leaper != origin) ? 1 : 0;
    }
  }

  /// Captures with the cheapest piece of this side, and gives its square, or Square::none.
  Square capture(Color side, Kind power) {
    const Mailbox& board = position_.board();
    int best = -1;
    int best_value = exchange_value[Kind::king] + 1;
    for (int index = 0; index < size_; ++index) {
      const Square from = fighters_[index];
      const int value = exchange_value[kind_of(board[from])];
      if (both(belongs_to(board[from], side), value < best_value) &&
          in_range(position_.acting_piece(side, from, power), bearing(from, target_))) {
        best = index;
        best_value = value;
      }
    }
    if (best < 0) return Square::none;
    const Square from = fighters_[best];
    fighters_[best] = fighters_[--size_];
    const int outward = bearing(target_, from).direction;
    if (outward < directions) enlist(board.neighbour(from, outward));
    return from;
  }

 private:
  void enlist(Square square) {
    const Piece piece = position_.board()[square];
    const Bearing line = bearing(square, target_);
    const bool may_reach = either(in_range(piece, line), kind_of(piece) == Kind::joker);
    fighters_[size_] = square;
    size_ += either(may_reach, D.long_guards && kind_of(piece) == Kind::guard) ? 1 : 0;
  }

  const Position<D>& position_;
  Square target_;
  std::array<Square, 2 * directions + 1> fighters_;
  int size_ = 0;
};

}  // namespace

template <const Description& D>
int Position<D>::gain(Move move) const {
  if (is_en_passant(move)) return exchange_value[Kind::pawn];
  const int captured = exchange_value[kind_of(board_[move.to()])];
  if (promotion_of(move) == Kind::none) return captured;
  return captured + exchange_value[promotion_of(move)] - exchange_value[Kind::pawn];
}

template <const Description& D>
bool Position<D>::exchange_reaches(Move move, int threshold) const {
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
    const Square from = exchange.capture(~side, handed);
    if (from == Square::none) break;
    side = ~side;
    surplus = exchange_value[standing] - surplus - 1;
    standing = kind_of(board_[from]);
    if (standing != Kind::joker) handed = standing;
  }
  return side == state_.side;
}

template <const Description& D>
bool Position<D>::may_threaten(Move move) const {
  const Color us = state_.side;
  const Square target = king(~us);
  const Bearing line = bearing(move.to(), target);
  return in_range(acting_piece(us, move.from(), power(us)), line) && !is_covered(~us, target) &&
         (line.steps == 1 || line.steps <= board_.gaps(target)[opposite(line.direction)]);
}

template <const Description& D>
int Position<D>::quiet_hint(Move move) const {
  constexpr int for_check = 6000;
  constexpr int for_each_centipawn_saved = 24;
  const Color us = state_.side;
  const auto pawn_could_take = [&](Square square) {
    const Piece pawn = make_piece(~us, Kind::pawn);
    const bool attacked = either(board_[square + forward(us) - 1] == pawn, board_[square + forward(us) + 1] == pawn);
    return static_cast<int>(both(attacked, !is_covered(us, square)));
  };
  const int at_stake = std::min(exchange_value[kind_of(board_[move.from()])], 1000) - exchange_value[Kind::pawn];
  return (pawn_could_take(move.from()) - pawn_could_take(move.to())) * at_stake * for_each_centipawn_saved +
         (may_threaten(move) ? for_check : 0);
}

/// With only pawns, or with an enemy joker that every real move would rearm against the king, having to move can hurt.
template <const Description& D>
bool Position<D>::may_pass() const {
  return army(state_.side).officers.size() > 1 && state_.threats.joker_powers.empty();
}

template <const Description& D>
Key Position<D>::table_key() const {
  // Near the fifty-move draw, the same position is worth less as the clock runs on.
  constexpr int plies_alike = 8;
  constexpr int first_that_counts = 20;
  const int late = std::max(0, state_.clock - first_that_counts) / plies_alike;
  return key() ^ static_cast<Key>(late) * 0x9E3779B97F4A7C15ULL;
}

#define INSTANTIATE(D)                                          \
  template int Position<D>::gain(Move) const;                   \
  template bool Position<D>::exchange_reaches(Move, int) const; \
  template bool Position<D>::may_threaten(Move) const;          \
  template int Position<D>::quiet_hint(Move) const;             \
  template bool Position<D>::may_pass() const;                  \
  template Key Position<D>::table_key() const;
GAMBETA_EACH_BULLDOG_GAME(INSTANTIATE)

}  // namespace gambeta::bulldog
