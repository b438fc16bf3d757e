#include <algorithm>
#include <cstdlib>

#include "variants/royal/scene.hpp"

namespace gambeta::royal {
namespace {

using Obstacle = Refusal::Obstacle;
using Fault = std::optional<Message>;

/// A stride that leads from one square to another, in so many leaps.
struct Way {
  Stride stride;
  int step;
  int leaps;
};

/// The ways of a kind between two squares, whatever stands on the board and wherever its initial strides start.
std::vector<Way> ways_between(const Conventions& game, Color color, Kind kind, Square from, Square to) {
  const int sign = color == Color::white ? 1 : -1;
  std::vector<Way> ways;
  for (const Stride& stride : game.strides[kind]) {
    for (int leaps = 1; leaps <= stride.range; ++leaps) {
      if (sign * leaps * stride.files == file_of(to) - file_of(from) &&
          sign * leaps * stride.ranks == rank_of(to) - rank_of(from)) {
        ways.push_back({stride, sign * (stride.ranks * rank_stride + stride.files), leaps});
      }
    }
  }
  return ways;
}

bool hops(const Way& way) {
  return way.stride.mode == Stride::Mode::cannon || way.stride.mode == Stride::Mode::grasshopper;
}

/// The squares whose pieces matter to a way.
std::vector<Square> squares_crossed(const Way& way, Square from, Color color) {
  const int leg = way.stride.ranks / 2 * rank_stride + way.stride.files / 2;
  if (way.stride.mode == Stride::Mode::lame) return {from + (color == Color::white ? leg : -leg)};
  std::vector<Square> squares;
  for (int leaps = 1; leaps < way.leaps; ++leaps) squares.push_back(from + leaps * way.step);
  return squares;
}

/// Tries one piece's move against each rule in turn. A check gives nothing where its rule is kept.
class Attempt {
 public:
  Attempt(const Scene& scene, Square from, const Pattern& pattern)
      : scene_(scene),
        game_(scene.game),
        board_(scene.board),
        mover_(scene.state.side),
        from_(from),
        to_(pattern.to),
        promotion_(game_.kind_with_letter(pattern.promotion)),
        castles_(pattern.castles != Pattern::Castles::no),
        kind_(kind_of(board_[from])),
        imitates_(game_.piece(kind_).imitates),
        acting_(imitates_ ? scene.state.power[mover_] : kind_) {}

  Refusal refusal() const {
    for (const Wing wing : both_wings) {
      const std::optional<Castling>& castling = game_.castling(mover_, wing);
      if (castling && kind_ == Kind::king && to_ == castling->king_to && (castles_ || from_ == castling->king_from)) {
        return {Obstacle::king, castling_fault(wing, *castling)};
      }
    }
    std::vector<Way> ways = open_ways();
    if (ways.empty()) return {Obstacle::shape, shape_fault()};
    if (const Fault fault = path_fault(ways)) return {Obstacle::path, *fault};
    if (belongs_to(board_[to_], mover_)) return {Obstacle::path, Message("move.own_piece", scene_.the_piece_on(to_))};

    const bool is_quiet = board_.is_empty(to_);
    std::erase_if(ways, [&](const Way& way) { return !(is_quiet ? way.stride.moves : way.stride.captures); });
    if (ways.empty() && !is_quiet) return {Obstacle::target, acting_rule(capture_fault())};
    if (ways.empty() && acting_ != Kind::pawn) {
      return {Obstacle::path, acting_rule(Message("move.only_captures_so", noun(acting_)))};
    }
    if (ways.empty() && !move()) return en_passant_fault();
    if (const Fault fault = path_fault(ways)) return {Obstacle::path, *fault};
    if (!is_quiet && scene_.is_shielded(to_)) return {Obstacle::target, shield_on(to_)};
    if (const Fault fault = promotion_fault()) return {Obstacle::promotion, *fault};
    return {Obstacle::king, exposure_fault()};
  }

 private:
  Message noun(Kind kind) const { return game_.piece(kind).noun(); }
  bool promotes() const { return kind_ == Kind::pawn && game_.promotion_region[mover_][to_]; }
  int steps_ahead() const { return file_of(from_) == file_of(to_) ? (to_ - from_) / forward(mover_) : 0; }

  /// The pseudo-legal move, with the first promotion on offer where none is named.
  Move move() const {
    Move found = scene_.move_between(from_, to_, promotes() ? promotion_ : Kind::none);
    for (const Kind kind : scene_.promotions()) {
      if (!found && promotes()) found = scene_.move_between(from_, to_, kind);
    }
    return found;
  }

  /// The ways that this piece has from its square.
  std::vector<Way> open_ways() const {
    std::vector<Way> ways = ways_between(game_, mover_, acting_, from_, to_);
    std::erase_if(ways,
                  [&](const Way& way) { return way.stride.initial && (imitates_ || !game_.is_home(mover_, from_)); });
    if (kind_ == Kind::pawn && steps_ahead() > 1 && (game_.long_steps[mover_][from_] >> steps_ahead() & 1U) != 0) {
      ways.push_back({{.ranks = 1, .captures = false}, forward(mover_), steps_ahead()});
    }
    return ways;
  }

  Message power() const { return Message("move.power", noun(kind_), noun(acting_)); }

  /// A rule of the kind that the piece acts as.
  Message acting_rule(const Message& rule) const { return imitates_ ? Message("move.power_and", power(), rule) : rule; }

  /// The longest first step, if pawns have long steps from their whole second rank and nowhere else; otherwise 0.
  int usual_first_step() const {
    const unsigned steps = game_.long_steps[mover_][square_at(0, mover_ == Color::white ? 1 : game_.ranks - 2)];
    for (Square square = square_at(0, 0); square < square_at(0, game_.ranks); square += 1) {
      const unsigned usual = game_.relative_rank(mover_, square) == 1 ? steps : 0;
      if (board_[square] != Piece::wall && game_.long_steps[mover_][square] != usual) return 0;
    }
    return steps == 0b0100 ? 2 : steps == 0b1100 ? 3 : 0;
  }

  Message shape_fault() const {
    if (from_ == to_) return Message("move.must_leave", scene_.the_piece_on(from_));
    if (acting_ == Kind::none) return Message("move.no_power", noun(kind_));
    const bool needs_home = !ways_between(game_, mover_, acting_, from_, to_).empty();
    const bool is_long_guard = game_.piece(acting_).betza == long_guard_betza;
    if (imitates_) {
      const bool is_long_step = (acting_ == Kind::pawn && steps_ahead() == 2) || (needs_home && is_long_guard);
      return is_long_step ? Message("move.power_one_square", power()) : power();
    }
    if (kind_ == Kind::pawn && steps_ahead() > 0 && usual_first_step() != 0) {
      return Message("move.pawn_steps", small_number(usual_first_step()));
    }
    const int files = std::abs(file_of(to_) - file_of(from_));
    const int ranks = std::abs(rank_of(to_) - rank_of(from_));
    if (is_long_guard && game_.piece(kind_).name == "guard" && usual_first_step() != 0 &&
        (files == 0 || ranks == 0 || files == ranks)) {
      return Message("move.guard_steps");
    }
    if (needs_home) return Message("move.only_from_home", noun(kind_));
    const std::optional<Castling>& castling = game_.castling(mover_, to_ > from_ ? Wing::kingside : Wing::queenside);
    if (kind_ == Kind::king && castling && from_ == castling->king_from && ranks == 0 &&
        game_.piece(kind_).betza == "K") {
      return Message("move.king_steps", small_number(std::abs(castling->king_to - from_)));
    }
    return Message("move.wrong_shape", noun(kind_), square_name(from_), square_name(to_));
  }

  Fault obstacle_on(const Way& way) const {
    std::vector<Square> pieces = squares_crossed(way, from_, mover_);
    std::erase_if(pieces, [&](Square square) {
      return board_.is_empty(square) || (!hops(way) && scene_.is_transparent(square, from_));
    });
    if (hops(way) && pieces.empty()) return acting_rule(Message("move.needs_screen", noun(acting_)));
    if (pieces.size() > (hops(way) ? 1 : 0))
      return Message("move.in_the_way", scene_.the_piece_on(pieces[hops(way) ? 1 : 0]));
    if (way.stride.mode == Stride::Mode::grasshopper && pieces.front() + way.step != to_) {
      return acting_rule(Message("move.lands_behind", noun(acting_), scene_.the_piece_on(pieces.front())));
    }
    return {};
  }

  /// What blocks the first way, if all are blocked.
  Fault path_fault(const std::vector<Way>& ways) const {
    const bool all_blocked = std::ranges::all_of(ways, [&](const Way& way) { return obstacle_on(way).has_value(); });
    return all_blocked && !ways.empty() ? obstacle_on(ways.front()) : Fault();
  }

  /// The piece of this side and with this trait that is next to a square, or else the square itself.
  Square source_near(Square square, Color color, bool PieceKind::*trait) const {
    Square source = square;
    for (const int step : direction_step) {
      if (belongs_to(board_[square + step], color) && scene_.piece_at(square + step).*trait) source = square + step;
    }
    return source;
  }

  Message shield_on(Square victim) const {
    const Square shield = source_near(victim, ~mover_, &PieceKind::shields);
    return Message("move.shielded", scene_.the_piece_on(victim), scene_.the_piece_on(shield));
  }

  Refusal en_passant_fault() const {
    const Square pawn = pawn_that_may_have_crossed(game_, board_.cells(), ~mover_, to_, false).pawn;
    if (pawn == Square::none) return {Obstacle::path, acting_rule(Message("move.pawn_diagonal"))};
    if (scene_.is_shielded(pawn)) return {Obstacle::target, shield_on(pawn)};
    return {Obstacle::path, Message("move.late_en_passant")};
  }

  Message capture_fault() const {
    if (acting_ == Kind::pawn) return Message("move.pawn_captures");
    const bool ever_captures = std::ranges::any_of(game_.strides[acting_], &Stride::captures);
    return Message(ever_captures ? "move.no_capture_so" : "move.never_captures", noun(acting_));
  }

  Fault promotion_fault() const {
    const std::vector<Kind> choices = scene_.promotions();
    if (promotes() && choices.empty()) return Message("move.nothing_to_become");
    if (promotion_ == Kind::none) return {};
    if (imitates_) return Message("move.never_promotes", noun(kind_));
    if (!promotes()) return Message("move.no_promotion");
    if (std::ranges::count(choices, promotion_) > 0) return {};
    std::string letters;
    for (const Kind kind : choices) letters += game_.letter(kind);
    return Message("move.promotion_choice", noun(promotion_), in_piece_letters(letters));
  }

  /// If the attack after this move passes a transparent piece, how.
  Fault transparency_fault(Move tried, Square exposer) const {
    const Square king = kind_ == Kind::king ? to_ : scene_.king(mover_);
    const Kind acting = scene_.piece_at(exposer).imitates ? scene_.power_handed_over(tried) : kind_of(board_[exposer]);
    for (const Way& way : ways_between(game_, ~mover_, acting, exposer, king)) {
      if (hops(way) || !way.stride.captures) continue;
      for (const Square square : squares_crossed(way, exposer, ~mover_)) {
        const bool is_occupied = square == to_ || (square != from_ && !board_.is_empty(square));
        if (!is_occupied || !scene_.is_transparent(square, exposer)) continue;
        return Message(scene_.in_check() && kind_ != Kind::king ? "move.checks_through" : "move.would_check_through",
                       scene_.the_piece_on(exposer), square_name(square),
                       scene_.piece_at(source_near(square, ~mover_, &PieceKind::opens_lines)).noun());
      }
    }
    return {};
  }

  Message exposure_fault() const {
    const Move tried = move();
    const Square exposer = tried ? scene_.exposer_after(tried) : Square::none;
    if (exposer == Square::none) return Message("move.illegal");
    const Message attacker = scene_.the_piece_on(exposer);
    if (scene_.piece_at(exposer).imitates) {
      const Message lent = noun(scene_.power_handed_over(tried));
      return promotes() ? Message("move.promotion_lends_power", attacker, lent)
                        : Message("move.lends_power", lent, attacker);
    }
    if (const Fault fault = transparency_fault(tried, exposer)) return *fault;
    if (kind_ == Kind::king) return Message("move.into_check", attacker);
    if (scene_.in_check()) return Message("move.still_in_check", attacker);
    const Square king = scene_.king(mover_);
    if (scene_.is_shielded(king)) return Message("move.loses_shield", attacker);
    if (std::ranges::any_of(ways_between(game_, ~mover_, kind_of(board_[exposer]), exposer, king), hops)) {
      return Message("move.into_check", attacker);
    }
    return Message("move.pinned", scene_.the_piece_on(from_), attacker);
  }

  Message castling_fault(Wing wing, const Castling& castling) const {
    if (!scene_.state.has_castling_right(mover_, wing))
      return Message("move.castling_lost", square_name(castling.rook_from));
    const Square blocker =
        castling.blocker(board_.cells(), [&](Square square) { return scene_.is_transparent(square, from_); });
    if (blocker != Square::none) return Message("move.in_the_way", scene_.the_piece_on(blocker));
    if (scene_.in_check()) return Message("move.castling_in_check");
    const int step = to_ > from_ ? 1 : -1;
    for (Square crossed = from_ + step; crossed != to_; crossed += step) {
      const Square exposer = scene_.exposer_after(Move(from_, crossed));
      if (exposer == Square::none) continue;
      return Message(scene_.piece_at(exposer).imitates ? "move.castling_crosses_imitator" : "move.castling_crosses",
                     square_name(crossed), scene_.the_piece_on(exposer));
    }
    return promotion_fault().value_or(exposure_fault());
  }

  const Scene& scene_;
  const Conventions& game_;
  const Mailbox& board_;
  Color mover_;
  Square from_;
  Square to_;
  Kind promotion_;
  bool castles_;
  Kind kind_;
  bool imitates_;
  Kind acting_;
};

}  // namespace

Refusal explain_refusal(const Scene& scene, const Pattern& pattern) {
  Refusal nearest = missing_piece(pattern, view(scene), scene.state.side, scene.game.pieces);
  const std::vector<Square> origins = scene.origins(pattern);
  for (const Square from : origins) {
    Refusal refusal = Attempt(scene, from, pattern).refusal();
    if (refusal.obstacle > nearest.obstacle) nearest = std::move(refusal);
  }
  if (origins.size() > 1 && nearest.obstacle == Obstacle::shape && pattern.kind != nullptr && !pattern.kind->imitates) {
    nearest.reason = Message("move.none_reaches", pattern.kind->noun(), square_name(pattern.to));
  }
  return nearest;
}

}  // namespace gambeta::royal
