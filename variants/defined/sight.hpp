#pragma once

#include "variants/defined/movement.hpp"

namespace gambeta::defined {

/// The board as one piece sees it: which squares block it, and so where it can go. This is the one place that knows
/// what riders, lame leapers, hoppers and transparency mean.
class Sight {
 public:
  /// `openers_near` counts, for each square, the side's line-opening pieces on or next to it. Those on `discounted`
  /// squares do not count: the piece itself, and one that has just been captured.
  Sight(const BySquare<Piece>& cells, const BySquare<std::uint8_t>& openers_near, Square discounted = Square::none,
        Square also_discounted = Square::none)
      : cells_(cells), openers_near_(openers_near), discounted_{discounted, also_discounted} {}

  bool is_transparent(Square square) const {
    int openers = openers_near_[square];
    if (openers == 0) [[likely]]
      return false;
    for (const Square opener : discounted_) {
      if (opener != Square::none && (opener == square || adjacent(opener, square))) --openers;
    }
    return openers > 0 && cells_[square] != Piece::wall;
  }

  bool blocks(Square square) const { return cells_[square] != Piece::none && !is_transparent(square); }

  /// Calls `visit(square, moves, captures)` for each square that the piece bears on, whatever stands there. Unless the
  /// movement is simple, a square may come more than once.
  template <class Visitor>
  void survey(const Movement& movement, Square from, Visitor visit) const {
    for (const Ray ray : movement.rays()) {
      const int range = std::max(ray.move_range, ray.capture_range);
      Square to = from;
      for (int steps = 1; steps <= range && cells_[to += ray.step] != Piece::wall; ++steps) {
        visit(to, steps <= ray.move_range, steps <= ray.capture_range);
        if (blocks(to)) break;
      }
    }
    const std::span<const Square> moves = movement.move_leaps(from);
    const std::span<const Square> captures = movement.capture_leaps(from);
    for (const Square* to = moves.data(); to != captures.data() + captures.size(); ++to) {
      visit(*to, to < moves.data() + moves.size(), to >= captures.data());
    }
    for (const Path& path : movement.paths(from)) {
      walk(path, from, [&](Square to) { visit(to, path.moves, path.captures); });
    }
  }

  /// Whether the piece bears on a square in one of the `wanted` ways of `reach`.
  bool reaches(const Movement& movement, Square from, Square to, unsigned wanted) const {
    const unsigned ways = movement.reach(from, to) & wanted;
    if ((ways & (reach::leap_moves | reach::leap_captures)) != 0) return true;
    if ((ways & (reach::ray_moves | reach::ray_captures)) != 0 && first_blocker(from, to) == to) return true;
    return (ways & (reach::path_moves | reach::path_captures)) != 0 && has_path(movement, from, to, wanted);
  }

  /// On a queen's line, the first square after `from` that blocks, or else `to`.
  Square first_blocker(Square from, Square to) const {
    const int step = direction_step[bearing(from, to).direction];
    while ((from += step) != to && !blocks(from)) {
    }
    return from;
  }

 private:
  template <class Visitor>
  void walk(const Path& path, Square from, Visitor visit) const {
    if (path.mode == Stride::Mode::lame && blocks(from + path.leg)) return;
    const bool hops = path.mode == Stride::Mode::cannon || path.mode == Stride::Mode::grasshopper;
    bool needs_screen = hops;
    Square to = from;
    for (int steps = 0; steps < path.length; ++steps) {
      to += path.step;
      if (needs_screen) {
        needs_screen = cells_[to] == Piece::none;
        continue;
      }
      visit(to);
      // To a hopper, a transparent piece is a piece like any other.
      if (hops ? path.mode == Stride::Mode::grasshopper || cells_[to] != Piece::none : blocks(to)) return;
    }
  }

  [[gnu::noinline]] bool has_path(const Movement& movement, Square from, Square to, unsigned wanted) const {
    bool found = false;
    for (const Path& path : movement.paths(from)) {
      if ((path.moves && (wanted & reach::path_moves) != 0) ||
          (path.captures && (wanted & reach::path_captures) != 0)) {
        walk(path, from, [&](Square stop) { found = found || stop == to; });
      }
    }
    return found;
  }

  const BySquare<Piece>& cells_;
  const BySquare<std::uint8_t>& openers_near_;
  std::array<Square, 2> discounted_;
};

}  // namespace gambeta::defined
