#pragma once

#include <array>

#include "variants/football/pitch.hpp"

namespace gambeta::football {

/// Where the ball stops after each kick of a turn. Unused places hold Square::none.
using BallPath = std::array<Square, max_kicks>;

/// What one side can do with the ball, with one of its pieces moved on trial. The pitch itself stays as it is.
class Kicks {
 public:
  Kicks(const Pitch& pitch, Color side)
      : cells_(pitch.cells()),
        pitch_(pitch),
        tables_(pitch.tables()),
        kickers_(pitch.kickers(side)),
        along_rank_(pitch.rules().side_shots ? Cell::goal : Cell::empty) {}

  /// After the piece move of this turn, if it has one.
  Kicks(const Pitch& pitch, Color side, Move turn) : Kicks(pitch, side) {
    if (moves_piece(turn)) try_move({turn.from(), pitch.kind_at(turn.from())}, turn.to());
  }

  /// Takes back the last trial and makes this one. With Square::none the piece is lifted off the board.
  void try_move(Player player, Square to) {
    take_back();
    cells_[to] = pitch_.at(player.square);
    cells_[player.square] = Cell::empty;
    from_ = player.square;
    to_ = to;
    moved_ = tables_.of_kind[player.kind];
  }

  void take_back() {
    cells_[to_] = pitch_.at(to_);
    cells_[from_] = pitch_.at(from_);
    from_ = to_ = Square::none;
  }

  Cell at(Square square) const { return cells_[square]; }

  Kickers kickers(Square ball) const {
    return kickers_[ball] ^ ((neighbour_bits[ball - from_] ^ neighbour_bits[ball - to_]) & moved_);
  }

  /// The first square on the ball's way that it cannot enter, or Square::none. Some kick must move it so.
  Square obstacle(Square from, Square to) const {
    const Bearing line = bearing(from, to);
    if (line.direction == knight_direction) return cells_[to] <= Cell::goal ? Square::none : to;
    while (from != to) {
      if (!may_roll(from += direction_step[line.direction], line.direction)) return from;
    }
    return Square::none;
  }

  bool can_kick(Square from, Square to, Kickers by) const {
    return (by & tables_.sending[to - from]) != 0 && obstacle(from, to) == Square::none;
  }
  bool can_kick(Square from, Square to) const { return can_kick(from, to, kickers(from)); }

  /// Calls `land` for each square that one kick reaches, perhaps twice, and `blocked` for each that is in the way.
  /// Stops, and returns true, once `land` does.
  template <class Land, class Blocked>
  bool any_landing(Square ball, Kickers by, Land land, Blocked blocked) const {
    const KickWays ways = tables_.ways(by);
    for (const int direction : Members(ways.far | ways.near)) {
      const int step = direction_step[direction];
      const bool rolls_on = (ways.far >> direction & 1U) != 0;
      for (Square to = ball + step;; to += step) {
        if (!may_roll(to, direction)) {
          blocked(to);
          break;
        }
        if (land(to)) return true;
        if (!rolls_on) break;
      }
    }
    for (const int leap : Members(ways.leaps)) {
      const Square to = ball + knight_leaps[leap];
      if (cells_[to] > Cell::goal) {
        blocked(to);
      } else if (land(to)) {
        return true;
      }
    }
    return false;
  }

  template <class Land>
  bool any_landing(Square ball, Kickers by, Land land) const {
    return any_landing(ball, by, land, [](Square) {});
  }

  /// Whether at most so many kicks, the first by one of `by`, take the ball there. If so, writes a path.
  template <int Count>
  bool can_reach(Square from, Square to, Kickers by, Square* path) const {
    if (can_kick(from, to, by)) {
      std::fill_n(path, Count, Square::none);
      *path = to;
      return true;
    }
    if constexpr (Count > 1) {
      return any_landing(from, by, [&](Square stop) {
        Kickers next = kickers(stop);
        if constexpr (Count == 2) next &= tables_.sending[to - stop];
        *path = stop;
        return next != 0 && cells_[stop] != Cell::goal && can_reach<Count - 1>(stop, to, next, path + 1);
      });
    }
    return false;
  }

  /// Whether a turn's kicks take the ball from where it lies to `to`. If so, writes a path.
  bool find_path(Square to, BallPath& path) const {
    const Kickers first = kickers(pitch_.ball());
    return first != 0 && can_reach<max_kicks>(pitch_.ball(), to, first, path.data());
  }

  /// The ball must be able to get there.
  BallPath shortest_path(Square to) const {
    BallPath path{};
    if (!can_reach<2>(pitch_.ball(), to, kickers(pitch_.ball()), path.data())) find_path(to, path);
    return path;
  }

 private:
  bool may_roll(Square square, int direction) const {
    const bool along_rank = direction % 4 == 2;
    return cells_[square] <= (along_rank ? along_rank_ : Cell::goal);
  }

  BySquare<Cell> cells_;
  const Pitch& pitch_;
  const KickTables& tables_;
  const BySquare<Kickers>& kickers_;
  Cell along_rank_;  ///< The most that a ball rolling along a rank may meet.
  Square from_ = Square::none;
  Square to_ = Square::none;
  Kickers moved_ = 0;
};

}  // namespace gambeta::football
