#include "variants/bulldog/notation/refusal.hpp"

#include <fmt/core.h>

#include "variants/bulldog/notation/names.hpp"

namespace gambeta::bulldog {
namespace {

using Obstacle = Refusal::Obstacle;

/// Tries one piece's move against each rule in turn. A check gives an empty text where its rule is kept.
template <const Description& D>
class Attempt {
 public:
  Attempt(const Position<D>& position, Square from, const Pattern& pattern)
      : position_(position),
        board_(position.board()),
        mover_(position.side_to_move()),
        from_(from),
        to_(pattern.to),
        promotion_(pattern.promotion),
        castles_(pattern.castles),
        kind_(kind_of(board_[from])),
        acting_(position.acting_piece(mover_, from, position.power(mover_))),
        line_(bearing(from, pattern.to)) {}

  Refusal refusal() const {
    for (const Wing wing : both_wings) {
      const Castling castling = D.castling(mover_, wing);
      if (kind_ == Kind::king && to_ == castling.king_to && (castles_ || from_ == castling.king_from)) {
        return {Obstacle::king, castling_fault(wing)};
      }
    }
    if (!has_shape()) return {Obstacle::shape, shape_fault()};
    if (std::string fault = path_fault(); !fault.empty()) return {Obstacle::path, fault};
    if (belongs_to(board_[to_], mover_)) return {Obstacle::path, "you already have " + the_piece_on(board_, to_)};
    if (acts_as(Kind::pawn) && is_diagonal(line_.direction) && board_.is_empty(to_) && !move())
      return en_passant_fault();
    if (std::string fault = capture_fault(); !fault.empty()) return {Obstacle::target, fault};
    if (std::string fault = promotion_fault(); !fault.empty()) return {Obstacle::promotion, fault};
    return {Obstacle::king, exposure_fault()};
  }

 private:
  bool acts_as(Kind kind) const { return kind_of(acting_) == kind; }
  bool is_straight() const { return line_.direction < directions && line_.steps == distance(from_, to_); }
  bool goes_forward() const { return is_straight() && direction_step[line_.direction] == forward(mover_); }
  bool leaps() const { return line_.direction == knight_direction || (acts_as(Kind::angel) && line_.steps == 2); }
  bool promotes() const { return kind_ == Kind::pawn && D.on_rank(mover_, D.ranks - 1, to_); }

  /// The candidate, with the first promotion on offer where none is named.
  Move move() const {
    Move found = candidate_between(position_, from_, to_, promotes() ? promotion_ : Kind::none);
    for (const Kind kind : promotion_order) {
      if (!found && promotes()) found = candidate_between(position_, from_, to_, kind);
    }
    return found;
  }

  /// Whether the piece could get there on an empty board.
  bool has_shape() const {
    if (!is_straight() && line_.direction != knight_direction) return false;
    if (acts_as(Kind::angel) || in_range(acting_, line_)) return true;
    const bool first_move = kind_ == Kind::pawn && D.on_rank(mover_, 1, from_);
    return acts_as(Kind::pawn) && goes_forward() && line_.steps <= (first_move ? D.first_pawn_steps : 1);
  }

  std::string joker_power() const { return fmt::format("your joker moves as {} now", a_kind(kind_of(acting_))); }

  /// A rule of the kind that the piece acts as.
  std::string acting_rule(std::string_view rule) const {
    return kind_ == Kind::joker ? fmt::format("{}, and {}", joker_power(), rule) : std::string(rule);
  }

  std::string shape_fault() const {
    if (from_ == to_) return the_piece_on(board_, from_) + " has to leave its square";
    if (acts_as(Kind::none)) return "your joker has no power yet: it copies your opponent's last move";
    if (kind_ == Kind::joker) {
      const bool long_step =
          (acts_as(Kind::pawn) && goes_forward()) || (acts_as(Kind::guard) && D.long_guards && is_straight());
      return long_step && line_.steps == 2 ? joker_power() + ", but one square only" : joker_power();
    }
    if (kind_ == Kind::pawn && goes_forward()) {
      return fmt::format("a pawn moves one square, or up to {} from its second rank",
                         D.first_pawn_steps == 2 ? "two" : "three");
    }
    if (kind_ == Kind::guard && D.long_guards && is_straight())
      return "a guard moves one square, or two from its second rank";
    if (kind_ == Kind::king && from_ == D.castling(mover_, Wing::kingside).king_from &&
        rank_of(from_) == rank_of(to_)) {
      return fmt::format("the king moves one square, or {} when it castles", D.castling_steps == 2 ? "two" : "three");
    }
    return fmt::format("{} does not move from {} to {}", a_kind(kind_), square_name(from_), square_name(to_));
  }

  std::string blocker_between(Square from, Square to) const {
    const int step = direction_step[bearing(from, to).direction];
    for (Square square = from + step; square != to; square += step) {
      if (!board_.is_empty(square)) return the_piece_on(board_, square) + " is in the way";
    }
    return "";
  }

  std::string path_fault() const { return leaps() ? "" : blocker_between(from_, to_); }

  std::string shield_on(Square victim) const {
    Square angel = Square::none;
    for (const int step : direction_step) {
      if (board_[victim + step] == make_piece(~mover_, Kind::angel)) angel = victim + step;
    }
    return fmt::format("{} is shielded by {}", the_piece_on(board_, victim), the_piece_on(board_, angel));
  }

  Refusal en_passant_fault() const {
    const int crossed_after = D.relative_rank(~mover_, to_) - 1;
    if (crossed_after >= 1 && crossed_after < D.first_pawn_steps) {
      const int steps = board_.measure_gap(to_, mover_ == Color::white ? opposite(0) : 0);
      const Square pawn = to_ - steps * forward(mover_);
      if (crossed_after + steps <= D.first_pawn_steps && board_[pawn] == make_piece(~mover_, Kind::pawn)) {
        if (position_.is_shielded(~mover_, pawn)) return {Obstacle::target, shield_on(pawn)};
        return {Obstacle::path,
                "en passant is allowed only straight after the pawn's long step, and must leave your king safe"};
      }
    }
    return {Obstacle::path, acting_rule("a pawn moves diagonally only to capture")};
  }

  std::string capture_fault() const {
    if (board_.is_empty(to_)) return "";
    if (acts_as(Kind::angel)) return acting_rule("an angel never captures");
    if (acts_as(Kind::pawn) && goes_forward()) return acting_rule("a pawn captures only diagonally");
    return position_.is_shielded(~mover_, to_) ? shield_on(to_) : "";
  }

  std::string promotion_fault() const {
    if (promotion_ == Kind::none) return "";
    if (kind_ == Kind::joker) return "a joker does not promote";
    if (!promotes()) return "only a pawn that reaches the last rank promotes";
    if (position_.promotions().contains(promotion_)) return "";
    std::string letters;
    for (const Kind kind : promotion_order) {
      if (position_.promotions().contains(kind)) letters += letter_of(kind);
    }
    return fmt::format("a pawn may not become {}: the choice is {}", a_kind(promotion_), letters);
  }

  std::string exposure_fault() const {
    const Move tried = move();
    const Square exposer = tried ? position_.exposer_after(tried) : Square::none;
    if (exposer == Square::none) return "that move is not legal here";
    const std::string attacker = the_piece_on(board_, exposer);
    if (kind_of(board_[exposer]) == Kind::joker) {
      const Kind power = position_.power_handed_over(tried);
      if (promotes())
        return fmt::format("that promotion would let {} capture your king as {}", attacker, a_kind(power));
      return fmt::format("{} move would let {} capture your king", a_kind(power), attacker);
    }
    if (kind_ == Kind::king) return fmt::format("your king would be in check from {}", attacker);
    if (position_.under_threat()) return fmt::format("your king would still be in check, from {}", attacker);
    if (position_.is_shielded(mover_, position_.king(mover_))) {
      return fmt::format("your king would lose its shield against {}", attacker);
    }
    return fmt::format("{} is pinned to your king by {}", the_piece_on(board_, from_), attacker);
  }

  std::string castling_fault(Wing wing) const {
    const Castling castling = D.castling(mover_, wing);
    if (!position_.has_castling_right(mover_, wing)) {
      return fmt::format("you have lost the right to castle with the rook of {}", square_name(castling.rook_from));
    }
    if (std::string fault = blocker_between(from_, castling.rook_from); !fault.empty()) return fault;
    if (position_.under_threat()) return "you may not castle out of check";
    const int step = to_ > from_ ? 1 : -1;
    for (Square crossed = from_ + step; crossed != to_; crossed += step) {
      const Square exposer = position_.exposer_after(Move(from_, crossed));
      if (exposer == Square::none) continue;
      return fmt::format("your king would cross {}, which {} attacks{}", square_name(crossed),
                         the_piece_on(board_, exposer), kind_of(board_[exposer]) == Kind::joker ? " as a king" : "");
    }
    return promotion_ != Kind::none ? promotion_fault() : exposure_fault();
  }

  const Position<D>& position_;
  const Mailbox& board_;
  Color mover_;
  Square from_;
  Square to_;
  Kind promotion_;
  bool castles_;
  Kind kind_;
  Piece acting_;
  Bearing line_;
};

std::string missing_piece(const Mailbox& board, Color mover, const Pattern& pattern) {
  if (pattern.names_origin()) {
    const Square from = square_at(pattern.file, pattern.rank);
    if (board.is_empty(from)) return fmt::format("there is no piece on {}", square_name(from));
    if (belongs_to(board[from], mover))
      return fmt::format("{} is not {}", the_piece_on(board, from), a_kind(pattern.kind));
    return fmt::format("{} is {}'s, and {} is to move", the_piece_on(board, from), color_name(~mover),
                       color_name(mover));
  }
  std::string reason = fmt::format("you have no {}", kind_name(pattern.kind));
  if (pattern.file != Pattern::any) reason += fmt::format(" on the {}-file", static_cast<char>('a' + pattern.file));
  if (pattern.rank != Pattern::any) reason += fmt::format(" on rank {}", pattern.rank + 1);
  return reason;
}

}  // namespace

template <const Description& D>
Refusal explain_refusal(const Position<D>& position, const Pattern& pattern) {
  Refusal nearest;
  int pieces = 0;
  for_each_origin(position, pattern, [&](Square from) {
    Refusal refusal = Attempt<D>(position, from, pattern).refusal();
    if (refusal.obstacle > nearest.obstacle) nearest = std::move(refusal);
    ++pieces;
  });
  if (pieces == 0) nearest.reason = missing_piece(position.board(), position.side_to_move(), pattern);
  if (pieces > 1 && nearest.obstacle == Obstacle::shape && pattern.kind != Kind::joker) {
    nearest.reason = fmt::format("no {} of yours can reach {}", kind_name(pattern.kind), square_name(pattern.to));
  }
  return nearest;
}

#define GAMBETA_INSTANTIATE(D) template Refusal explain_refusal(const Position<D>&, const Pattern&);
GAMBETA_EACH_BULLDOG_GAME(GAMBETA_INSTANTIATE)
#undef GAMBETA_INSTANTIATE

}  // namespace gambeta::bulldog
