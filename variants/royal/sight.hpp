#pragma once

#include "variants/royal/ruleset.hpp"

namespace gambeta::royal {

/// A board as its pieces see it: which squares block them, and so where they can go. This is the one place that knows
/// what riders, lame leapers, hoppers and auras mean. The board may be one that a move would leave.
template <Tier T>
class Sight {
 public:
  /// How a walk ended: at a piece or wall, if at all, and after which screen.
  struct Stop {
    Square blocker = Square::none;
    Square screen = Square::none;
  };

  Sight(const Ruleset& rules, const BySquare<Piece>& cells, const AuraCounts& auras)
      : rules_(rules), cells_(cells), auras_(auras) {}

  Piece operator[](Square square) const { return cells_[square]; }

  /// Whether a piece of this side and kind could not be captured on the square.
  bool would_be_shielded(Color color, Square square, Kind kind) const {
    return T != Tier::plain &&
           both(auras_[Aura::shield][color][square] != 0, !rules_.givers[Aura::shield].contains(kind));
  }
  bool is_shielded(Square square) const {
    return would_be_shielded(color_of(cells_[square]), square, kind_of(cells_[square]));
  }

  /// Whether the piece on the square is under an enemy's aura of this kind.
  bool is_held(Aura hold, Square square) const {
    return T == Tier::full && auras_[hold][~color_of(cells_[square])][square] != 0;
  }
  bool is_disarmed(Square square) const { return either(is_held(Aura::freeze, square), is_held(Aura::pacify, square)); }

  /// To the piece on `from`, which gains nothing from its own aura.
  bool is_transparent(Square square, Square from) const {
    if constexpr (T == Tier::plain) return false;
    const int openers = auras_[Aura::transparency][color_of(cells_[from])][square];
    if (openers == 0) [[likely]]
      return false;
    const Movement* const own = rules_.aura_reach[Aura::transparency][cells_[from]];
    return openers > (own != nullptr && own->reach[square - from] != 0 ? 1 : 0) && cells_[square] != Piece::wall;
  }

  bool blocks(Square square, Square from) const {
    return cells_[square] != Piece::none && !is_transparent(square, from);
  }

  bool may_start(const Way& way, Square from) const {
    return way.home == 0 || (way.home & rules_.sides[color_of(cells_[from])].long_steps[from]) != 0;
  }

  /// Calls `visit` with each square that the way leads to, whatever stands there.
  template <class Visitor>
  Stop walk(const Way& way, Square from, Visitor visit) const {
    if (way.mode == Stride::Mode::lame && blocks(from + way.leg, from)) return {from + way.leg};
    Stop stop;
    Square to = from;
    for (int leaps = 1; leaps <= way.most && cells_[to += way.step] != Piece::wall; ++leaps) {
      if (way.hops() && stop.screen == Square::none) {
        if (cells_[to] != Piece::none) stop.screen = to;
        continue;
      }
      if (leaps >= way.fewest) visit(to);
      // To a hopper, a transparent piece is a piece like any other.
      if (way.hops() ? cells_[to] != Piece::none : blocks(to, from)) return {to, stop.screen};
      if (way.mode == Stride::Mode::grasshopper) break;
    }
    return stop;
  }

  /// Calls `visit(square, moves, captures)` for each square that these ways lead to. A square may come more than once.
  template <class Visitor>
  void survey(const std::vector<Way>& ways, Square from, Visitor visit) const {
    for (const Way& way : ways) {
      if (may_start(way, from)) walk(way, from, [&](Square to) { visit(to, way.moves, way.captures); });
    }
  }

  /// Whether the piece bears on a square in one of the `wanted` ways of `reach`.
  bool reaches(const Movement& movement, Square from, Square to, unsigned wanted) const {
    const unsigned ways = movement.reach[to - from] & wanted;
    if ((ways & reach::leaps) != 0) return true;
    if ((ways & reach::rays) != 0 && first_blocker(from, from, to) == to) return true;
    return (ways & reach::paths) != 0 && has_path(movement, from, to, wanted);
  }

  /// Whether the piece on `from` could capture on a square, if its side has this power.
  bool attacks(Square from, Square to, Kind power) const {
    return rules_.may_attack(cells_[from], from, to) && !is_disarmed(from) &&
           reaches(rules_.movement(cells_[from], power), from, to, reach::captures);
  }

  /// On a queen's line to `to`, the first square after `start` that blocks the piece on `from`, or else `to`.
  Square first_blocker(Square from, Square start, Square to) const {
    const int step = direction_step[bearing(start, to).direction];
    while ((start += step) != to && !blocks(start, from)) {
    }
    return start;
  }

 private:
  [[gnu::noinline]] bool has_path(const Movement& movement, Square from, Square to, unsigned wanted) const {
    bool found = false;
    for (const Way& way : movement.paths) {
      const bool is_wanted =
          (way.moves && (wanted & reach::moves) != 0) || (way.captures && (wanted & reach::captures) != 0);
      if (is_wanted && (to > from) == (way.step > 0) && may_start(way, from)) {
        walk(way, from, [&](Square stop) { found = found || stop == to; });
      }
    }
    return found;
  }

  const Ruleset& rules_;
  const BySquare<Piece>& cells_;
  const AuraCounts& auras_;
};

/// Counts the leaping auras of a piece that comes, with 1, or goes, with -1.
inline void spread_auras(const Ruleset& rules, Placement giver, int change, AuraCounts& auras) {
  for (const Aura aura : leaping_auras) {
    const Movement* const reach = rules.aura_reach[aura][giver.piece];
    if (reach == nullptr) continue;
    BySquare<std::uint8_t>& counts = auras[aura][color_of(giver.piece)];
    if (aura == Aura::transparency) counts[giver.square] += change;
    if (reach->gait == Gait::guard) {
      for (const int step : direction_step) counts[giver.square + step] += change;
    } else {
      for (const Way& leap : reach->leaps) counts[giver.square + leap.step] += change;
    }
  }
}

/// Counts the holds afresh. Any piece, transparent or not, ends their reach.
inline void spread_holds(const Ruleset& rules, const BySquare<Piece>& cells, AuraCounts& auras) {
  for (const Aura hold : holds) auras[hold] = {};
  for (const Square from : rules.squares) {
    if (!rules.holders.contains(kind_of(cells[from]))) continue;
    for (const Aura hold : holds) {
      const Movement* const reach = rules.aura_reach[hold][cells[from]];
      if (reach == nullptr) continue;
      Sight<Tier::plain>(rules, cells, auras).survey(reach->ways, from, [&](Square to, bool, bool) {
        auras[hold][color_of(cells[from])][to] = 1;
      });
    }
  }
}

}  // namespace gambeta::royal
