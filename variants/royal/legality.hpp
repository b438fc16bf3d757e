#pragma once

#include <algorithm>

#include "variants/royal/position.hpp"

namespace gambeta::royal {

inline bool moves_a_giver(const Ruleset& rules, const Change& change) {
  Kinds kinds;
  for (const Placement placed : {change.lifted[0], change.lifted[1], change.dropped[0]})
    kinds.insert(kind_of(placed.piece));
  return kinds.meets(rules.any_givers);
}

/// Brings the auras up to date with a change that the cells already show, or with -1 with its undoing.
template <Tier T>
void spread_change(const Ruleset& rules, const Change& change, int direction, const BySquare<Piece>& cells,
                   AuraCounts& auras) {
  if (moves_a_giver(rules, change)) {
    for (const Placement lifted : change.lifted) spread_auras(rules, lifted, -direction, auras);
    for (const Placement dropped : change.dropped) spread_auras(rules, dropped, direction, auras);
  }
  if (T == Tier::full && !rules.holders.empty()) spread_holds(rules, cells, auras);
}

/// Check, and which moves it forbids. `exposer_after` is the rule; the rest are short cuts to the same answers.
template <Tier T>
class Legality {
 public:
  explicit Legality(const Position& position)
      : position_(position), rules_(position.rules()), board_(position.board()), us_(position.side_to_move()) {}

  [[gnu::noinline]] Square exposer(Color color) const {
    return exposer_in(position_.sight<T>(), king(color), position_.power(~color), {});
  }

  [[gnu::flatten, gnu::noinline]] Square exposer_after(Move move, Color color) const {
    const Change change = position_.change_of(move);
    const Square target = move.from() == king(color) ? move.to() : king(color);
    BySquare<Piece> cells = board_.cells();
    for (const Placement lifted : change.lifted) cells[lifted.square] = Piece::none;
    for (const Placement dropped : change.dropped) {
      if (dropped.piece != Piece::none) cells[dropped.square] = dropped.piece;
    }
    const Kind power = T == Tier::plain ? Kind::none
                       : color == us_   ? position_.power_handed_over(move)
                                        : position_.power(us_);
    const std::array newcomers = color == us_ ? std::array<Placement, 2>{} : change.dropped;
    if (T == Tier::plain || !(moves_a_giver(rules_, change) || has_holds())) {
      return exposer_in({rules_, cells, position_.auras()}, target, power, newcomers);
    }
    AuraCounts auras = position_.auras();
    spread_change<T>(rules_, change, 1, cells, auras);
    return exposer_in({rules_, cells, auras}, target, power, newcomers);
  }

  Square exposed_crossing(Move castling) const {
    const int step = castling.to() > castling.from() ? 1 : -1;
    if (castling.from() != king(us_) || castling.from() == castling.to()) return Square::none;
    for (Square crossed = castling.from() + step; crossed != castling.to(); crossed += step) {
      if (exposer_after({castling.from(), crossed}, us_) != Square::none) return crossed;
    }
    return Square::none;
  }

  /// Of a pseudo-legal move.
  bool is_legal(Move move) const { return is_legal(move, lines_to_enemy_king()); }

  [[gnu::flatten]] Move* keep_legal(Move* first, Move* end) const {
    return std::remove_if(first, end,
                          [this, lines = lines_to_enemy_king()](Move move) { return !is_legal(move, lines); });
  }

  [[gnu::flatten]] bool is_legal(Move move, unsigned lines_to_enemy) const {
    if constexpr (T == Tier::full) {
      if (position_.must_capture() && !position_.captures(move)) return false;
      if (!rules_.allows_check && may_give_check(move, lines_to_enemy) && exposer_after(move, ~us_) != Square::none)
        return false;
      if (king(us_) == Square::none) return true;
    }
    const Square own_king = king(us_);
    const KingThreats& threats = position_.state_.threats;
    if (is_castling(move)) {
      if ((position_.in_check() && move.from() == own_king) || exposed_crossing(move) != Square::none) return false;
    } else if (move.from() != own_king && !is_en_passant(move) && !is_return(move) && !threats.is_walked_to) {
      const int from_line = bearing(own_king, move.from()).direction;
      const int to_line = bearing(own_king, move.to()).direction;
      if (threats.attacker == Square::none) {
        const bool is_watched = (threats.watched_lines & (1U << from_line | 1U << to_line)) != 0;
        if (!is_watched && (T == Tier::plain || !threats.imitator_powers.contains(position_.power_handed_over(move)))) {
          return true;
        }
      } else if (position_.in_check() && to_line != bearing(own_king, threats.attacker).direction &&
                 !may_parry_from_afar(move)) {
        return false;
      }
    }
    return exposer_after(move, us_) == Square::none;
  }

  /// Keeps the legal ones of an orthodox king's steps. Nothing may bear on it where it stands.
  Move* keep_safe_steps(Move* first, Move* end) const {
    if (first == end) return end;
    const Square own_king = king(us_);
    const Color them = ~us_;
    const Piece pawn = make_piece(them, Kind::pawn);
    if (board_.may_have_near(own_king + forward(us_), pawn)) {
      end = std::remove_if(first, end, [&](Move move) {
        const Square ahead = move.to() + forward(us_);
        return either(board_[ahead - 1] == pawn, board_[ahead + 1] == pawn) && is_open_to_attack(move);
      });
    }
    for (const Square from : position_.army(them).officers) {
      if (!rules_.may_attack_near(board_[from], from, own_king)) continue;
      const Movement& movement = rules_.movement(board_[from], Kind::king);
      // The square that the king leaves may matter to a path.
      const bool has_paths = !movement.paths.empty();
      Move* kept = first;
      for (const Move move : std::span(first, end)) {
        *kept = move;
        const bool is_barred = has_paths ? exposer_after(move, us_) != Square::none
                                         : bears_on(movement, from, move.to()) && is_open_to_attack(move);
        kept += is_barred ? 0 : 1;
      }
      end = kept;
    }
    return end;
  }

  bool may_keep_safe_steps() const {
    return rules_.has_orthodox_kings && !position_.state_.threats.any() &&
           (T != Tier::full || (king(us_) != Square::none && !has_holds()));
  }

  void find_king_threats(KingThreats& threats) const {
    const Square target = king(us_);
    threats = {};
    if (T == Tier::full && target == Square::none) return;
    for (const Square from : position_.army(~us_).officers) {
      if (rules_.may_attack(board_[from], from, target)) [[unlikely]]
        add_threat(from, target, threats);
    }
    for (const Square from : {target + forward(us_) - 1, target + forward(us_) + 1}) {
      if (board_[from] == make_piece(~us_, Kind::pawn)) threats.attacker = std::max(threats.attacker, from);
    }
  }

  /// The piece of this side that makes it `needed` who could capture on the target, or Square::none. `newcomers` may
  /// have moved since the armies were listed.
  Square nth_attacker(const Sight<T>& sight, Square target, Color color, Kind power, int& needed,
                      const std::array<Placement, 2>& newcomers) const {
    const auto is_last = [&](Square from) {
      return belongs_to(sight[from], color) && sight.attacks(from, target, power) && --needed == 0;
    };
    for (const Square from : position_.army(color).officers) {
      if (rules_.may_attack(sight[from], from, target) && is_last(from)) return from;
    }
    for (const Square from : {target - forward(color) - 1, target - forward(color) + 1}) {
      if (sight[from] == make_piece(color, Kind::pawn) && is_last(from)) return from;
    }
    if constexpr (T == Tier::full) {
      for (const auto [piece, from] : newcomers) {
        const bool is_listed = belongs_to(board_[from], color) && kind_of(board_[from]) != Kind::pawn;
        if (piece != Piece::none && kind_of(piece) != Kind::pawn && !is_listed && is_last(from)) return from;
      }
    }
    return Square::none;
  }

 private:
  Square king(Color color) const { return T == Tier::full ? position_.king(color) : position_.army(color).officers[0]; }
  bool has_holds() const { return T == Tier::full && !rules_.holders.empty(); }

  Square exposer_in(const Sight<T>& sight, Square target, Kind power, const std::array<Placement, 2>& newcomers) const {
    if ((T == Tier::full && target == Square::none) || sight.is_shielded(target)) return Square::none;
    int needed = T == Tier::full ? rules_.sturdiness[Kind::king] : 1;
    return nth_attacker(sight, target, ~color_of(sight[target]), power, needed, newcomers);
  }

  /// Whether a king's step onto an attacked square exposes it. Only an aura can say no.
  bool is_open_to_attack(Move step) const {
    const bool auras_matter = T != Tier::plain && (position_.has_any(us_, rules_.givers[Aura::shield]) ||
                                                   position_.has_any(~us_, rules_.givers[Aura::transparency]));
    return !auras_matter || exposer_after(step, us_) != Square::none;
  }

  /// Whether a move that neither blocks nor takes the attacker might still end the check.
  bool may_parry_from_afar(Move move) const {
    return T != Tier::plain && (moves_a_giver(rules_, position_.change_of(move)) || has_holds() ||
                                rules_.sturdy_kinds.contains(Kind::king));
  }

  /// Where no check may be given: the directions from the enemy king in which a piece lines up with it. Only a move
  /// from there can uncover an attack. All of them, where that is not so simple.
  unsigned lines_to_enemy_king() const {
    constexpr unsigned all = ~0U;
    if (T != Tier::full || rules_.allows_check) return 0;
    const Square target = king(~us_);
    if (target == Square::none || !rules_.any_givers.empty() || !rules_.sturdy_kinds.empty() ||
        !rules_.imitators.empty())
      return all;
    unsigned lines = 0;
    for (const Square from : position_.army(us_).officers) {
      if (!rules_.may_attack(board_[from], from, target)) continue;
      if (!rules_.sides[us_].attackers[target - from].walkers.empty()) return all;
      lines |= 1U << bearing(target, from).direction;
    }
    return lines;
  }

  bool may_give_check(Move move, unsigned lines_to_enemy) const {
    const Square target = king(~us_);
    if (move.detail() != 0 || (lines_to_enemy >> bearing(target, move.from()).direction & 1U) != 0) return true;
    const Movement& movement = rules_.movement(board_[move.from()]);
    return rules_.may_attack(board_[move.from()], move.to(), target) &&
           (!movement.paths.empty() || position_.sight<Tier::plain>().reaches(
                                           movement, move.to(), target, reach::leap_captures | reach::ray_captures));
  }

  bool bears_on(const Movement& movement, Square from, Square to) const {
    const unsigned ways = movement.reach[to - from];
    return (ways & reach::leap_captures) != 0 ||
           ((ways & reach::ray_captures) != 0 && first_blocker(from, from, to) == to);
  }

  /// `Sight::first_blocker` from a square that holds a piece, by the gaps.
  Square first_blocker(Square from, Square start, Square to) const {
    const Bearing line = bearing(start, to);
    const int gap = board_.gaps(start)[line.direction];
    if (line.steps <= gap) return to;
    const Square next = start + gap * direction_step[line.direction];
    const Sight<T> sight = position_.sight<T>();
    return sight.is_transparent(next, from) ? sight.first_blocker(from, next, to) : next;
  }

  void add_threat(Square from, Square target, KingThreats& threats) const {
    const Kind kind = kind_of(board_[from]);
    const bool imitates = T != Tier::plain && rules_.imitators.contains(kind);
    const Kinds acting = imitates ? Kinds{~0U} : Kinds::only(kind);
    const Attackers& able = rules_.sides[~us_].attackers[target - from];
    Kinds direct = able.leapers & acting;
    if (able.sliders.meets(acting)) {
      const Square blocker = first_blocker(from, from, target);
      if (blocker == target) {
        direct.insert(able.sliders & acting);
      } else if (belongs_to(board_[blocker], us_) && first_blocker(from, blocker, target) == target) {
        threats.watched_lines |= 1U << bearing(target, from).direction;
      }
    }
    if (able.walkers.meets(acting)) [[unlikely]] {
      threats.watched_lines |= able.walked_lines;
      if (imitates) direct.insert(able.walkers);
      threats.is_walked_to |=
          !imitates && position_.sight<T>().reaches(rules_.movement(board_[from]), from, target, reach::path_captures);
    }
    if (imitates) {
      threats.imitator_powers.insert(direct);
    } else if (!direct.empty()) {
      threats.attacker = std::max(threats.attacker, from);
    }
  }

  const Position& position_;
  const Ruleset& rules_;
  const Mailbox& board_;
  Color us_;
};

}  // namespace gambeta::royal
