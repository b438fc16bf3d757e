#include "variants/football/shot.hpp"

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
    if (!pitch_.rules().kick_after_move) return scores_unaided() ? shot_ : Shot{};
    movers_ = (1U << team_.size) - 1;
    list_spots();
    if (kicks_.kickers(pitch_.ball()) != 0 && search(nullptr)) return shot_;
    if (bring_first_kicker()) return shot_;
    for (const int number : Members(in_the_way_)) {
      movers_ = 1U << number;
      kicks_.try_move(team_.players[number], Square::none);
      if (search(&team_.players[number])) return shot_;
    }
    return {};
  }

 private:
  /// The squares from which a shot needs no new kicker, and that no opponent blocks.
  void list_spots() {
    for (const Player player : team_) add_spots(player);
  }

  void add_spots(Player player) {
    for (const int facing : Members(pitch_.tables().shots[player.kind][goal_ - player.square])) {
      const Square spot = player.square + direction_step[facing];
      if (!is_barred(spot) && may_have_lane(spot)) spots_[spot_count_++] = spot;
    }
  }

  /// No move of this side's can clear the square.
  bool is_barred(Square square) const {
    return pitch_.at(square) != Cell::empty && !is_piece_of(pitch_.at(square), side_);
  }

  bool may_have_lane(Square from) const {
    const Bearing line = bearing(from, goal_);
    for (int steps = 1; steps < line.steps; ++steps) {
      if (is_barred(from += direction_step[line.direction])) return false;
    }
    return true;
  }

  /// The kickers that could send a ball from this square to the goal or to one of the spots.
  Kickers useful_kickers(Square stop) const {
    const ByOffset<Kickers>& sending = pitch_.tables().sending;
    Kickers useful = sending[goal_ - stop];
    for (int index = 0; index < spot_count_; ++index) useful |= sending[spots_[index] - stop];
    return useful;
  }

  bool search(const Player* lifted) {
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

  bool bring_shooter(Square stop) {
    const Kickers needed = pitch_.tables().sending[goal_ - stop];
    return needed != 0 && may_have_lane(stop) && bring_kicker<1>(stop, needed);
  }

  /// A piece that kicks the ball away cannot kick it next, so its pass must go to a shooter that is already in place.
  bool bring_passer(Square stop) {
    const Kickers needed = pitch_.rules().any_direction ? ~Kickers{0} : useful_kickers(stop);
    return needed != 0 && bring_kicker<2>(stop, needed);
  }

  template <int KicksLeft>
  bool bring_kicker(Square stop, Kickers needed) {
    for (const int number : Members(movers_)) {
      const Player player = team_.players[number];
      const Kickers bits = needed & pitch_.tables().of_kind[player.kind];
      const auto scores_from = [&](Square to) {
        kicks_.try_move(player, to);
        // The move may also have spoilt the kicks that brought the ball this far.
        return kicks_.can_reach<KicksLeft>(stop, goal_, neighbour_bits[stop - to] & bits, shot_.path.data()) &&
               scores_after({player.square, to});
      };
      if (pitch_.any_approach(player, stop, directions_in(bits), scores_from)) return true;
    }
    return false;
  }

  bool bring_first_kicker() {
    const Square ball = pitch_.ball();
    const int standing_spots = spot_count_;
    for (const Player player : team_) {
      const auto scores_from = [&](Square to) {
        add_spots({to, player.kind});
        bool scores = false;
        if (spot_count_ > 0) {
          kicks_.try_move(player, to);
          const Kickers newcomer = neighbour_bits[ball - to] & pitch_.tables().of_kind[player.kind];
          scores = kicks_.any_landing(ball, newcomer, [this](Square stop) { return is_two_kicks_away(stop); });
        }
        spot_count_ = standing_spots;
        return scores && scores_after({player.square, to});
      };
      if (pitch_.any_approach(player, ball, every_direction, scores_from)) return true;
    }
    return false;
  }

  /// At most.
  bool is_two_kicks_away(Square stop) {
    const Kickers by = kicks_.kickers(stop) & useful_kickers(stop);
    return stop == goal_ || (by != 0 && kicks_.can_reach<2>(stop, goal_, by, shot_.path.data()));
  }

  /// The piece move must be on trial.
  bool scores_after(Move piece_move) {
    shot_.turn = make_turn(piece_move.from(), piece_move.to(), goal_);
    return kicks_.find_path(goal_, shot_.path);
  }

  bool scores_unaided() { return scores_after(Move{}); }

  bool step_aside(Player player) {
    bool scores = false;
    pitch_.for_each_destination(player, [&](Square to) {
      if (scores) return;
      kicks_.try_move(player, to);
      scores = scores_after({player.square, to});
    });
    return scores;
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
  std::array<Square, std::size_t{max_pieces + 1} * directions> spots_;
  int spot_count_ = 0;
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

}  // namespace gambeta::football
