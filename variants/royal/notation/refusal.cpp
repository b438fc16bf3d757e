#include <algorithm>
#include <optional>

#include "variants/board/phrases.hpp"
#include "variants/royal/notation/notation.hpp"

// Why a move is illegal. Every verdict comes from the generator's own tests; this only finds the piece to name.
namespace gambeta::royal {
namespace {

using Obstacle = Refusal::Obstacle;
using Fault = std::optional<Message>;

/// The ways of a movement between two squares, whatever stands on the board and wherever they may start.
std::vector<Way> ways_between(const Mailbox& board, const Movement& movement, Square from, Square to) {
  std::vector<Way> found;
  for (const Way& way : movement.ways) {
    Square stop = from;
    for (int leaps = 1; leaps <= way.most && board[stop += way.step] != Piece::wall; ++leaps) {
      if (stop == to && (leaps >= way.fewest || way.hops())) found.push_back(way);
    }
  }
  return found;
}

/// A piece of this side whose aura bears on a square.
Square giver_of(const Position& position, Aura aura, Color color, Square square) {
  const Sight sight = position.sight<Tier::plain>();
  for (const Square from : position.rules().squares) {
    const Movement* const reach = position.rules().aura_reach[aura][sight[from]];
    if (reach != nullptr && belongs_to(sight[from], color) &&
        sight.reaches(*reach, from, square, reach::moves | reach::captures)) {
      return from;
    }
  }
  return square;
}

/// Tries one piece's move against each rule in turn. A check gives nothing where its rule is kept.
class Attempt {
 public:
  Attempt(const Position& position, Square from, const Pattern& pattern, Square home)
      : position_(position),
        rules_(position.rules()),
        board_(position.board()),
        sight_(position.sight()),
        mover_(position.side_to_move()),
        side_(rules_.sides[mover_]),
        from_(from),
        to_(pattern.to),
        home_(home),
        promotion_(rules_.kind_with_letter(pattern.promotion)),
        kind_(kind_of(board_[from])),
        imitates_(rules_.imitators.contains(kind_)),
        acting_(imitates_ ? position.power(mover_) : kind_) {}

  Refusal refusal() const {
    std::vector<Way> ways = ways_between(board_, position_.movement_from(from_), from_, to_);
    std::erase_if(ways, [&](const Way& way) { return !sight_.may_start(way, from_); });
    for (const Wing wing : both_wings) {
      const Castling& way = position_.castling(mover_, wing);
      const bool is_aimed_at =
          to_ == way.king_to ? ways.empty() : to_ == way.rook_from && position_.has_castling_right(mover_, wing);
      if (kind_ == side_.castling_king && from_ == way.king_from && is_aimed_at)
        return {Obstacle::king, castling_fault(wing)};
    }
    if (ways.empty()) return {Obstacle::shape, shape_fault()};
    if (const Fault fault = path_fault(ways)) return {Obstacle::path, *fault};
    if (belongs_to(board_[to_], mover_)) return {Obstacle::path, Message("move.own_piece", piece(to_))};

    const bool is_quiet = board_.is_empty(to_);
    std::erase_if(ways, [&](const Way& way) { return !(is_quiet ? way.moves : way.captures); });
    if (ways.empty() && !is_quiet) return {Obstacle::target, acting_rule(capture_fault())};
    if (const Fault fault = hold_on(Aura::freeze, from_)) return {Obstacle::target, *fault};
    if (ways.empty() && !position_.en_passant().has(to_)) return en_passant_fault();
    if (const Fault fault = path_fault(ways)) return {Obstacle::path, *fault};
    if (const Fault fault = is_quiet && !ways.empty() ? Fault() : hold_on(Aura::pacify, from_))
      return {Obstacle::target, *fault};
    if (!is_quiet && position_.is_immune(to_)) return {Obstacle::target, immunity_of(to_)};
    if (const Fault fault = landing_fault()) return {Obstacle::promotion, *fault};
    const Move tried = move();
    if (!tried && ways.empty()) return en_passant_fault();
    return {Obstacle::king, legality_fault(tried)};
  }

  Message castling_fault(Wing wing) const {
    const Castling& way = position_.castling(mover_, wing);
    if (!position_.has_castling_right(mover_, wing)) return Message("move.castling_lost", square_name(way.rook_from));
    const Square blocker =
        way.blocker(board_.cells(), [&](Square square) { return sight_.is_transparent(square, from_); });
    if (blocker != Square::none) return Message("move.in_the_way", piece(blocker));
    for (const Square square : {way.king_from, way.rook_from}) {
      if (const Fault fault = hold_on(Aura::freeze, square)) return *fault;
    }
    if (position_.in_check() && kind_ == Kind::king) return Message("move.castling_in_check");
    const Move tried(way.king_from, way.king_to, castling_detail);
    if (const Square crossed = position_.exposed_crossing(tried); crossed != Square::none) {
      const Square exposer = position_.exposer_after({from_, crossed}, mover_);
      return Message(piece_at(position_, exposer).imitates ? "move.castling_crosses_imitator" : "move.castling_crosses",
                     square_name(crossed), piece(exposer));
    }
    return promotion_ != Kind::none ? Message("move.no_promotion") : legality_fault(tried);
  }

 private:
  Message noun(Kind kind) const { return rules_.piece(kind).noun(); }
  Message piece(Square square) const { return the_piece_on(position_, square); }
  bool promotes() const { return side_.promoters.contains(kind_) && side_.promotion_region[to_]; }

  /// The pseudo-legal move, with the first promotion on offer where none is named and one must be.
  Move move() const {
    Move found{};
    for (const Move candidate : moves_from(position_, from_)) {
      if (is_castling(candidate) || position_.landing_of(candidate) != to_) continue;
      if ((is_return(candidate) ? candidate.to() : Square::none) != home_) continue;
      if (promotion_of(candidate) == promotion_ || (!found && promotion_ == Kind::none)) found = candidate;
    }
    return found;
  }

  Message power() const { return Message("move.power", noun(kind_), noun(acting_)); }
  /// A rule of the kind that the piece acts as.
  Message acting_rule(const Message& rule) const { return imitates_ ? Message("move.power_and", power(), rule) : rule; }

  /// The longest first step, if pawns have long steps from their whole second rank and nowhere else; otherwise 0.
  int usual_first_step() const {
    const unsigned steps = side_.long_steps[square_at(0, mover_ == Color::white ? 1 : rules_.ranks - 2)];
    const auto is_usual = [&](Square square) {
      return side_.long_steps[square] == (rules_.relative_rank(mover_, square) == 1 ? steps : 0);
    };
    if (!std::ranges::all_of(rules_.squares, is_usual)) return 0;
    return steps == double_step ? 2 : steps == (double_step | triple_step) ? 3 : 0;
  }

  Message shape_fault() const {
    if (from_ == to_) return Message("move.must_leave", piece(from_));
    if (acting_ == Kind::none) return Message("move.no_power", noun(kind_));
    const bool needs_home = !ways_between(board_, rules_.movement(make_piece(mover_, acting_)), from_, to_).empty();
    if (imitates_) return needs_home ? Message("move.power_one_square", power()) : power();
    const bool goes_ahead = file_of(from_) == file_of(to_) && (to_ - from_) * forward(mover_) > 0;
    if (kind_ == Kind::pawn && goes_ahead && usual_first_step() != 0) {
      return Message("move.pawn_steps", small_number(usual_first_step()));
    }
    if (needs_home)
      return Message(usual_first_step() != 0 ? "move.only_from_second_rank" : "move.only_from_home", noun(kind_));
    const Castling& way = position_.castling(mover_, to_ > from_ ? Wing::kingside : Wing::queenside);
    if (kind_ == Kind::king && rules_.has_orthodox_kings && from_ == way.king_from && rank_of(to_) == rank_of(from_)) {
      return Message("move.king_steps", small_number(std::abs(way.king_to - from_)));
    }
    return Message("move.wrong_shape", noun(kind_), square_name(from_), square_name(to_));
  }

  Fault obstacle_on(const Way& way) const {
    bool arrives = false;
    const auto [blocker, screen] = sight_.walk(way, from_, [&](Square square) { arrives |= square == to_; });
    if (arrives) return {};
    if (way.hops() && (screen == Square::none || (to_ - screen) * way.step <= 0)) {
      return acting_rule(Message("move.needs_screen", noun(acting_)));
    }
    if (blocker != Square::none) return Message("move.in_the_way", piece(blocker));
    return acting_rule(Message("move.lands_behind", noun(acting_), piece(screen)));
  }

  /// What blocks the first way, if all are blocked.
  Fault path_fault(const std::vector<Way>& ways) const {
    const bool all_blocked = std::ranges::all_of(ways, [&](const Way& way) { return obstacle_on(way).has_value(); });
    return all_blocked && !ways.empty() ? obstacle_on(ways.front()) : Fault();
  }

  Fault hold_on(Aura hold, Square square) const {
    if (!sight_.is_held(hold, square)) return {};
    return Message(hold == Aura::freeze ? "move.frozen" : "move.pacified", piece(square),
                   piece(giver_of(position_, hold, ~mover_, square)));
  }

  Message immunity_of(Square victim) const {
    if (sight_.is_shielded(victim)) {
      return Message("move.shielded", piece(victim), piece(giver_of(position_, Aura::shield, ~mover_, victim)));
    }
    return Message("move.sturdy", piece(victim), small_number(rules_.sturdiness[kind_of(board_[victim])]));
  }

  /// For a capture of nothing.
  Refusal en_passant_fault() const {
    const std::vector<EnPassant> crossings = side_.en_passant_kinds.contains(acting_) && side_.en_passant_region[to_]
                                                 ? crossings_of(rules_, board_.cells(), ~mover_, to_, false)
                                                 : std::vector<EnPassant>{};
    if (crossings.empty()) {
      return {Obstacle::path, acting_rule(acting_ == Kind::pawn ? Message("move.pawn_diagonal")
                                                                : Message("move.only_captures_so", noun(acting_)))};
    }
    if (position_.is_immune(crossings[0].pawn)) return {Obstacle::target, immunity_of(crossings[0].pawn)};
    return {Obstacle::path, Message("move.late_en_passant")};
  }

  Message capture_fault() const {
    if (acting_ == Kind::pawn) return Message("move.pawn_captures");
    const bool ever_captures = std::ranges::any_of(rules_.strides[acting_], &Stride::captures);
    return Message(ever_captures ? "move.no_capture_so" : "move.never_captures", noun(acting_));
  }

  /// What is wrong with the promotion or the return, or with staying as it is.
  Fault landing_fault() const {
    if (move()) return {};
    if (home_ != Square::none) {
      if (!rules_.returners.contains(kind_) || !side_.promotion_region[to_] || side_.promotion_region[from_]) {
        return Message("move.no_return");
      }
      return board_.is_empty(home_) || home_ == to_ ? Message("move.not_home", noun(kind_), square_name(home_))
                                                    : Message("move.in_the_way", piece(home_));
    }
    std::string choices;
    for (const Kind kind : side_.promotions) choices.append(position_.may_become(kind) ? 1 : 0, rules_.letter(kind));
    if (promotes() && choices.empty() && (rules_.must_promote || promotion_ != Kind::none))
      return Message("move.nothing_to_become");
    if (promotion_ == Kind::none) {
      return rules_.could_move_on(board_[from_], to_) ? Fault()
                                                      : Message("move.immobile_there", noun(kind_), square_name(to_));
    }
    if (imitates_ || rules_.returners.contains(kind_)) return Message("move.never_promotes", noun(kind_));
    if (!promotes()) return Message("move.no_promotion");
    return Message("move.promotion_choice", noun(promotion_), in_piece_letters(choices));
  }

  /// If the attack after the move passes a transparent piece, how.
  Fault transparency_fault(const Position& after, Square exposer) const {
    const Square king = after.king(mover_);
    for (const Way& way : ways_between(board_, after.movement_from(exposer), exposer, king)) {
      const Square passed = after.sight<Tier::plain>().walk(way, exposer, [](Square) {}).blocker;
      if (!way.captures || way.hops() || passed == king || !after.sight().is_transparent(passed, exposer)) continue;
      return Message(position_.in_check() && kind_ != Kind::king ? "move.checks_through" : "move.would_check_through",
                     piece(exposer), square_name(passed),
                     piece_at(after, giver_of(after, Aura::transparency, ~mover_, passed)).noun());
    }
    return {};
  }

  Message legality_fault(Move tried) const {
    if (!tried) return Message("move.illegal");
    const Square exposer = position_.exposer_after(tried, mover_);
    if (exposer != Square::none) return exposure_fault(tried, exposer);
    if (position_.must_capture() && !position_.captures(tried)) return Message("move.must_capture");
    return Message(rules_.allows_check ? "move.illegal" : "move.no_checks");
  }

  Message exposure_fault(Move tried, Square exposer) const {
    const Message attacker = piece(exposer);
    if (piece_at(position_, exposer).imitates) {
      const Message lent = noun(position_.power_handed_over(tried));
      return promotion_of(tried) != Kind::none ? Message("move.promotion_lends_power", attacker, lent)
                                               : Message("move.lends_power", lent, attacker);
    }
    Position after = position_;
    Position::Undo undo;
    after.make(tried, undo);
    if (const Fault fault = transparency_fault(after, exposer)) return *fault;
    if (kind_ == Kind::king) return Message("move.into_check", attacker);
    if (position_.in_check()) return Message("move.still_in_check", attacker);
    const Square king = position_.king(mover_);
    if (sight_.is_shielded(king)) return Message("move.loses_shield", attacker);
    if (sight_.is_disarmed(exposer)) return Message("move.releases", attacker);
    if (std::ranges::any_of(ways_between(board_, after.movement_from(exposer), exposer, king), &Way::hops)) {
      return Message("move.into_check", attacker);
    }
    return Message("move.pinned", piece(from_), attacker);
  }

  const Position& position_;
  const Ruleset& rules_;
  const Mailbox& board_;
  Sight<Tier::full> sight_;
  Color mover_;
  const SideRules& side_;
  Square from_;
  Square to_;
  Square home_;
  Kind promotion_;
  Kind kind_;
  bool imitates_;
  Kind acting_;
};

Refusal explain_castling(const Position& position, const Pattern& pattern) {
  const Color us = position.side_to_move();
  const Wing wing = pattern.castles == Pattern::Castles::kingside ? Wing::kingside : Wing::queenside;
  const Castling& way = position.castling(us, wing);
  if (way.rook_from == Square::none) return {Obstacle::king, Message("move.no_castling")};
  if (!position.has_castling_right(us, wing)) {
    return {Obstacle::king, position.rules().is_chess960 ? Message("move.castling_lost_here")
                                                         : Message("move.castling_lost", square_name(way.rook_from))};
  }
  return {Obstacle::king, Attempt(position, way.king_from, pattern, Square::none).castling_fault(wing)};
}

}  // namespace

Refusal explain_refusal(const Position& position, const Pattern& pattern, Square home) {
  if (pattern.castles != Pattern::Castles::no) return explain_castling(position, pattern);
  Refusal nearest = missing_piece(pattern, Notation::view(position), position.side_to_move(), position.rules().pieces);
  const std::vector<Square> squares = origins(position, pattern);
  for (const Square from : squares) {
    Refusal refusal = Attempt(position, from, pattern, home).refusal();
    if (refusal.obstacle > nearest.obstacle) nearest = std::move(refusal);
  }
  if (squares.size() > 1 && nearest.obstacle == Obstacle::shape && pattern.kind != nullptr && !pattern.kind->imitates) {
    nearest.reason = Message("move.none_reaches", pattern.kind->noun(), square_name(pattern.to));
  }
  return nearest;
}

}  // namespace gambeta::royal
