#include "variants/football/shot.hpp"

#include <optional>

namespace gambeta::football {
namespace {

constexpr unsigned every_direction = 0xFF;

bool is_on_way(Square square, Square from, Square to) {
  const Bearing way = bearing(from, to);
  const Bearing part = bearing(from, square);
  return square == to || (part.direction == way.direction && part.steps < way.steps);
}

// Follow a scoring turn's kicks up to the first that needs its piece move. Either the piece makes that kick, or it has
// left the ball's way. So the search spreads the ball with no piece moved, brings a kicker to each square reached, and
// then does the same once more without each piece that was in the way.
class ShotFinder {
 public:
  ShotFinder(const Pitch& pitch, Color side, Square goal)
      : pitch_(pitch), kicks_(pitch, side), team_(pitch.team(side)), side_(side), goal_(goal) {}

  Shot find() {
    if (!pitch_.rules().kick_after_move) {
      if (kicks_.find_path(goal_, shot_.path)) shot_.turn = kicks_alone(goal_);
      return shot_;
    }
    movers_ = (1U << team_.size) - 1;
    if (bring_kicker<max_kicks>(pitch_.ball(), every_direction) || kicks_.kickers(pitch_.ball()) == 0) return shot_;
    if (search(nullptr)) return shot_;
    for (const int number : Members(in_the_way_)) {
      movers_ = 1U << number;
      if (search(&team_.players[number])) break;
    }
    return shot_;
  }

 private:
  bool search(const Player* lifted) {
    if (lifted != nullptr) {
      kicks_.try_move(*lifted, Square::none);
    } else {
      kicks_.take_back();
    }
    if (spread()) return lifted != nullptr ? step_aside(*lifted) : scores_unaided();
    for (int index = 1; index < size_; ++index) {
      const Square stop = stops_[index];
      if (index < after_one_kick_ ? bring_passer(stop) : bring_shooter(stop)) return true;
    }
    return false;
  }

  /// Lists where up to two kicks take the ball, and tells whether one more scores.
  bool spread() {
    BySquare<bool> seen;
    const auto land = [&](Square stop) {
      stops_[size_] = stop;
      size_ += static_cast<int>(!seen[stop]);
      seen[stop] = true;
      return false;
    };
    const auto blocked = [this](Square square) {
      const Cell cell = kicks_.at(square);
      in_the_way_ |= static_cast<unsigned>(is_piece_of(cell, side_)) << number_of(cell);
    };
    for (const Color side : both_colors) seen[pitch_.target_of(side)] = true;
    size_ = 0;
    land(pitch_.ball());
    after_one_kick_ = 1;
    for (int index = 0; index < size_; ++index) {
      const Square stop = stops_[index];
      const Kickers by = kicks_.kickers(stop);
      if ((by & pitch_.tables().sending[goal_ - stop]) != 0) {
        const Square obstacle = kicks_.obstacle(stop, goal_);
        if (obstacle == Square::none) return true;
        blocked(obstacle);
      }
      if (index < after_one_kick_ && by != 0) kicks_.any_landing(stop, by, land, blocked);
      if (index == 0) after_one_kick_ = size_;
    }
    return false;
  }

  unsigned facings_for(Square from, Square to) const { return directions_in(pitch_.tables().sending[to - from]); }

  bool bring_shooter(Square stop) { return bring_kicker<1>(stop, facings_for(stop, goal_)); }

  bool bring_passer(Square stop) {
    if (pitch_.rules().any_direction) return bring_kicker<2>(stop, every_direction);
    // A piece that kicks the ball away cannot kick it next, so the pass must go to a shooter that is already in place.
    if (!spots_) spots_.emplace(pitch_, side_, goal_);
    unsigned facings = facings_for(stop, goal_);
    for (const Square spot : *spots_) facings |= facings_for(stop, spot);
    return bring_kicker<2>(stop, facings);
  }

  template <int KicksLeft>
  bool bring_kicker(Square stop, unsigned facings) {
    if (facings == 0) return false;
    for (const int number : Members(movers_)) {
      const Player player = team_.players[number];
      const auto scores_from = [&](Square to) {
        kicks_.try_move(player, to);
        const Kickers newcomer = neighbour_bits[stop - to] & pitch_.tables().of_kind[player.kind];
        if (!kicks_.can_reach<KicksLeft>(stop, goal_, newcomer, shot_.path.data())) return false;
        // The move may have spoilt the kicks that brought the ball this far.
        if (KicksLeft < max_kicks && !kicks_.find_path(goal_, shot_.path)) return false;
        shot_.turn = make_turn(player.square, to, goal_);
        return true;
      };
      if (pitch_.any_approach(player, stop, facings, scores_from)) return true;
    }
    if constexpr (KicksLeft == max_kicks) kicks_.take_back();
    return false;
  }

  bool step_aside(Player player) {
    pitch_.for_each_destination(player, [&](Square to) {
      if (shot_) return;
      kicks_.try_move(player, to);
      if (kicks_.find_path(goal_, shot_.path)) shot_.turn = make_turn(player.square, to, goal_);
    });
    return static_cast<bool>(shot_);
  }

  bool scores_unaided() {
    shot_.turn = kicks_alone(goal_);
    return kicks_.find_path(goal_, shot_.path);
  }

  const Pitch& pitch_;
  Kicks kicks_;
  const Team& team_;
  Color side_;
  Square goal_;
  Shot shot_;
  unsigned movers_ = 0;      ///< The pieces that may be brought as kickers.
  unsigned in_the_way_ = 0;  ///< The side's own pieces that have blocked a kick.
  std::array<Square, max_squares + 1> stops_;
  int size_ = 0;
  int after_one_kick_ = 0;  ///< The end of the stops that one kick reaches.
  std::optional<ShootingSpots> spots_;
};

}  // namespace

bool Shot::is_blocked_on(Square square, Square ball) const {
  if (moves_piece(turn) && is_on_way(square, turn.from(), turn.to())) return true;
  for (const Square stop : path) {
    if (stop == Square::none) break;
    if (is_on_way(square, ball, stop)) return true;
    ball = stop;
  }
  return false;
}

Shot find_shot(const Pitch& pitch, Color side, Square goal) { return ShotFinder(pitch, side, goal).find(); }

ShootingSpots::ShootingSpots(const Pitch& pitch, Color side, Square goal) {
  const KickTables& tables = pitch.tables();
  for (const Player player : pitch.team(side)) {
    for (const int facing : Members(tables.shots[player.kind][goal - player.square])) {
      const Square spot = player.square + direction_step[facing];
      spots_[size_] = spot;
      size_ += static_cast<int>(pitch.at(spot) == Cell::empty || is_piece_of(pitch.at(spot), side));
    }
  }
}

}  // namespace gambeta::football
