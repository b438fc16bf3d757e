#include "variants/bulldog/notation/candidates.hpp"
#include "variants/bulldog/notation/notation.hpp"

namespace gambeta::bulldog {
namespace {

using Obstacle = Refusal::Obstacle;
using Fault = std::optional<Message>;

/// Tries one piece's move against each rule in turn. A check gives nothing where its rule is kept.
template <const Description& D>
class Attempt {
 public:
  Attempt(const Position<D>& position, Square from, const Pattern& pattern)
      : position_(position),
        board_(position.board()),
        mover_(position.side_to_move()),
        from_(from),
        to_(pattern.to),
        promotion_(kind_from_letter(pattern.promotion)),
        castles_(pattern.castles != Pattern::Castles::no),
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
    if (const Fault fault = path_fault()) return {Obstacle::path, *fault};
    if (belongs_to(board_[to_], mover_)) return {Obstacle::path, Message("move.own_piece", the_piece_on(board_, to_))};
    if (acts_as(Kind::pawn) && is_diagonal(line_.direction) && board_.is_empty(to_) && !move())
      return en_passant_fault();
    if (const Fault fault = capture_fault()) return {Obstacle::target, *fault};
    if (const Fault fault = promotion_fault()) return {Obstacle::promotion, *fault};
    return {Obstacle::king, exposure_fault()};
  }

 private:
  bool acts_as(Kind kind) const { return kind_of(acting_) == kind; }
  /// A line of the mailbox that wraps round the board's edge is none.
  bool is_straight() const {
    return line_.direction < directions && line_.steps == distance(from_, to_) &&
           line_.steps - 1 == distance(from_ + direction_step[line_.direction], to_);
  }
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

  Message joker_power() const { return Message("move.power", noun_of(kind_), noun_of(kind_of(acting_))); }

  /// A rule of the kind that the piece acts as.
  Message acting_rule(const Message& rule) const {
    return kind_ == Kind::joker ? Message("move.power_and", joker_power(), rule) : rule;
  }

  Message shape_fault() const {
    if (from_ == to_) return Message("move.must_leave", the_piece_on(board_, from_));
    if (acts_as(Kind::none)) return Message("move.no_power", noun_of(kind_));
    if (kind_ == Kind::joker) {
      const bool long_step =
          (acts_as(Kind::pawn) && goes_forward()) || (acts_as(Kind::guard) && D.long_guards && is_straight());
      return long_step && line_.steps == 2 ? Message("move.power_one_square", joker_power()) : joker_power();
    }
    if (kind_ == Kind::pawn && goes_forward()) {
      return Message("move.pawn_steps", small_number(D.first_pawn_steps));
    }
    if (kind_ == Kind::guard && D.long_guards && is_straight()) return Message("move.guard_steps");
    if (kind_ == Kind::king && from_ == D.castling(mover_, Wing::kingside).king_from &&
        rank_of(from_) == rank_of(to_)) {
      return Message("move.king_steps", small_number(D.castling_steps));
    }
    return Message("move.wrong_shape", noun_of(kind_), square_name(from_), square_name(to_));
  }

  Fault blocker_between(Square from, Square to) const {
    const int step = direction_step[bearing(from, to).direction];
    for (Square square = from + step; square != to; square += step) {
      if (!board_.is_empty(square)) return Message("move.in_the_way", the_piece_on(board_, square));
    }
    return {};
  }

  Fault path_fault() const { return leaps() ? Fault() : blocker_between(from_, to_); }

  Message shield_on(Square victim) const {
    Square angel = Square::none;
    for (const int step : direction_step) {
      if (board_[victim + step] == make_piece(~mover_, Kind::angel)) angel = victim + step;
    }
    return Message("move.shielded", the_piece_on(board_, victim), the_piece_on(board_, angel));
  }

  Refusal en_passant_fault() const {
    const int crossed_after = D.relative_rank(~mover_, to_) - 1;
    if (crossed_after >= 1 && crossed_after < D.first_pawn_steps) {
      const int steps = board_.measure_gap(to_, mover_ == Color::white ? opposite(0) : 0);
      const Square pawn = to_ - steps * forward(mover_);
      if (crossed_after + steps <= D.first_pawn_steps && board_[pawn] == make_piece(~mover_, Kind::pawn)) {
        if (position_.is_shielded(~mover_, pawn)) return {Obstacle::target, shield_on(pawn)};
        return {Obstacle::path, Message("move.late_en_passant")};
      }
    }
    return {Obstacle::path, acting_rule(Message("move.pawn_diagonal"))};
  }

  Fault capture_fault() const {
    if (board_.is_empty(to_)) return {};
    if (acts_as(Kind::angel)) return acting_rule(Message("move.never_captures", noun_of(Kind::angel)));
    if (acts_as(Kind::pawn) && goes_forward()) return acting_rule(Message("move.pawn_captures"));
    return position_.is_shielded(~mover_, to_) ? shield_on(to_) : Fault();
  }

  Fault promotion_fault() const {
    if (promotion_ == Kind::none) return {};
    if (kind_ == Kind::joker) return Message("move.never_promotes", noun_of(kind_));
    if (!promotes()) return Message("move.no_promotion");
    if (position_.promotions().contains(promotion_)) return {};
    std::string letters;
    for (const Kind kind : promotion_order) {
      if (position_.promotions().contains(kind)) letters += letter_of(kind);
    }
    return Message("move.promotion_choice", noun_of(promotion_), in_piece_letters(letters));
  }

  Message exposure_fault() const {
    const Move tried = move();
    const Square exposer = tried ? position_.exposer_after(tried) : Square::none;
    if (exposer == Square::none) return Message("move.illegal");
    const Message attacker = the_piece_on(board_, exposer);
    if (kind_of(board_[exposer]) == Kind::joker) {
      const Kind power = position_.power_handed_over(tried);
      if (promotes()) return Message("move.promotion_lends_power", attacker, noun_of(power));
      return Message("move.lends_power", noun_of(power), attacker);
    }
    if (kind_ == Kind::king) return Message("move.into_check", attacker);
    if (position_.under_threat()) return Message("move.still_in_check", attacker);
    if (position_.is_shielded(mover_, position_.king(mover_))) {
      return Message("move.loses_shield", attacker);
    }
    return Message("move.pinned", the_piece_on(board_, from_), attacker);
  }

  Message castling_fault(Wing wing) const {
    const Castling castling = D.castling(mover_, wing);
    if (!position_.has_castling_right(mover_, wing)) {
      return Message("move.castling_lost", square_name(castling.rook_from));
    }
    if (const Fault fault = blocker_between(from_, castling.rook_from)) return *fault;
    if (position_.under_threat()) return Message("move.castling_in_check");
    const int step = to_ > from_ ? 1 : -1;
    for (Square crossed = from_ + step; crossed != to_; crossed += step) {
      const Square exposer = position_.exposer_after(Move(from_, crossed));
      if (exposer == Square::none) continue;
      return Message(
          kind_of(board_[exposer]) == Kind::joker ? "move.castling_crosses_imitator" : "move.castling_crosses",
          square_name(crossed), the_piece_on(board_, exposer));
    }
    return promotion_fault().value_or(exposure_fault());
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

}  // namespace

template <const Description& D>
Refusal explain_refusal(const Position<D>& position, const Pattern& pattern) {
  Refusal nearest = missing_piece(pattern, Notation<D>::view(position), position.side_to_move(), piece_table<D>());
  int pieces = 0;
  for_each_origin(position, pattern, [&](Square from) {
    Refusal refusal = Attempt<D>(position, from, pattern).refusal();
    if (refusal.obstacle > nearest.obstacle) nearest = std::move(refusal);
    ++pieces;
  });

  if (pieces > 1 && nearest.obstacle == Obstacle::shape && !pattern.kind->imitates) {
    nearest.reason = Message("move.none_reaches", pattern.kind->noun(), square_name(pattern.to));
  }
  return nearest;
}

#define GAMBETA_INSTANTIATE(D) template Refusal explain_refusal(const Position<D>&, const Pattern&);
GAMBETA_EACH_BULLDOG_GAME(GAMBETA_INSTANTIATE)
#undef GAMBETA_INSTANTIATE

}  // namespace gambeta::bulldog
