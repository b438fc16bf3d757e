#include "variants/football/evaluator.hpp"

#include <algorithm>
#include <cstdlib>

#include "variants/football/places.hpp"
#include "variants/football/terms.hpp"

namespace gambeta::football {
namespace {

/// A larger lead than this is worth no more, which keeps any score within the evaluation's range.
constexpr int largest_lead = 10;
/// A ball seldom leaves a corner against a side that wants it there, so all but the score counts this much less.
constexpr int corner_discount = 4;

Blend blend_for(const Pitch& pitch) {
  const int edges = pitch.confinement(pitch.ball());
  if (edges == 0) return {Blend::whole, 0};
  return {0, edges == 1 ? Blend::whole : Blend::whole / corner_discount};
}

/// The terms of one side.
template <bool Traced>
class SideJudge {
 public:
  SideJudge(const Position& position, Color side, Tally<Traced>& tally)
      : position_(position),
        pitch_(position.pitch()),
        kicks_(pitch_, side),
        tally_(tally),
        side_(side),
        role_(side == position.side_to_move() ? 0 : 1),
        ball_(pitch_.ball()),
        goal_(pitch_.target_of(side)) {}

  pressing::Hold judge() {
    judge_score();
    judge_shots();
    judge_cover();
    judge_passes(judge_pieces());
    return hold_;
  }

  void add_by_role(const WeightGroup& group, int index = 0, int count = 1) {
    const int half = group.size / terms::roles;
    tally_.add(side_, group, role_ * half + std::min(index, half - 1), count);
  }

 private:
  void judge_score() {
    const int lead = std::min(position_.counted_lead() * (side_ == Color::white ? 1 : -1), largest_lead);
    if (lead <= 0) return;
    const int count = pitch_.confinement(ball_) == 2 ? lead * corner_discount : lead;
    tally_.add(side_, terms::goal_lead, 0, count);
    tally_.add(side_, terms::late_lead, 0, count * (Position::rounds_in_sight - position_.rounds_left()));
  }

  int folded(Square square) const {
    const int rank = std::abs(places[square].rank - pitch_.layout().home_of(side_));
    return rank * terms::files_from_goal + std::abs(places[square].file - goal_file);
  }

  bool has_line(Square from, Square to) const { return kicks_.can_kick(from, to, ~Kickers{0}); }

  void judge_shots() {
    int open = 0;
    int blocked = 0;
    bool one_pass_away = false;
    for (const Player player : pitch_.team(side_)) {
      for (const int facing : Members(pitch_.tables().shots[player.kind][goal_ - player.square])) {
        const Square spot = player.square + direction_step[facing];
        if (pitch_.at(spot) == Cell::empty && kicks_.obstacle(spot, goal_) == Square::none) {
          ++open;
          one_pass_away = one_pass_away || has_line(ball_, spot);
        } else {
          blocked += static_cast<int>(pitch_.at(spot) != Cell::wall);
        }
      }
    }
    add_by_role(terms::open_shots, open);
    add_by_role(terms::blocked_shots, 0, blocked);

    add_by_role(terms::ball_steps, steps_between(ball_, goal_));
    if (has_line(ball_, goal_)) {
      add_by_role(terms::ball_kicks, moves_by(Kind::knight, goal_ - ball_) ? 1 : 0);
    } else {
      add_by_role(terms::ball_kicks, one_pass_away ? 2 : 3);
    }
  }

  void judge_cover() {
    const Square goal = pitch_.target_of(~side_);
    const int forward = side_ == Color::white ? rank_stride : -rank_stride;
    const auto open_squares = [&](int step) {
      int count = 0;
      for (Square square = goal + step; pitch_.at(square) == Cell::empty; square += step) ++count;
      return count;
    };
    if (pitch_.rules().side_shots) tally_.add(side_, terms::open_lane, 0, open_squares(1) + open_squares(-1));
    tally_.add(side_, terms::open_lane, 1, open_squares(forward + 1) + open_squares(forward - 1));
    tally_.add(side_, terms::open_lane, 2, open_squares(forward));
    int open_leaps = 0;
    for (const int leap : {forward - 2, forward + 2, 2 * forward - 1, 2 * forward + 1}) {
      open_leaps += static_cast<int>(pitch_.at(goal + leap) == Cell::empty);
    }
    tally_.add(side_, terms::open_leap, 0, open_leaps);
  }

  /// Returns the kickers that are at the ball or one move from it.
  Kickers judge_pieces() {
    Kickers available = kicks_.kickers(ball_);
    int kickers = 0;
    int approaches = 0;
    for (const Player player : pitch_.team(side_)) {
      const int kind = static_cast<int>(player.kind);
      tally_.add(side_, terms::placement, kind * terms::folded_squares + folded(player.square));
      const int steps = std::min(steps_between(player.square, ball_), terms::ball_distances);
      add_by_role(terms::piece_distance, kind * terms::ball_distances + steps - 1);
      hold_.neighbours += static_cast<int>(steps == 1);

      const Kickers bits = pitch_.tables().of_kind[player.kind];
      kickers += static_cast<int>((neighbour_bits[ball_ - player.square] & bits) != 0);
      pitch_.any_approach(player, ball_, 0xFF, [&](Square to) {
        ++approaches;
        available |= neighbour_bits[ball_ - to] & bits;
        return false;
      });
    }
    add_by_role(terms::kickers, kickers);
    add_by_role(terms::approaches, approaches);
    return available;
  }

  void judge_passes(Kickers available) {
    int relays = 0;
    int nearest = steps_between(ball_, goal_);
    kicks_.any_landing(ball_, available, [&](Square stop) {
      ++hold_.outlets;
      relays += static_cast<int>(pitch_.kickers(side_)[stop] != 0);
      nearest = std::min(nearest, steps_between(stop, goal_));
      return false;
    });
    add_by_role(terms::outlets, (hold_.outlets + 2) / 3);
    add_by_role(terms::relays, relays);
    add_by_role(terms::ball_carry, nearest);
  }

  const Position& position_;
  const Pitch& pitch_;
  const Kicks kicks_;
  Tally<Traced>& tally_;
  Color side_;
  int role_;
  Square ball_;
  Square goal_;
  pressing::Hold hold_;
};

template <bool Traced>
int judge(const Position& position, Tally<Traced> tally) {
  SideJudge<Traced> mover(position, position.side_to_move(), tally);
  SideJudge<Traced> waiter(position, ~position.side_to_move(), tally);
  const pressing::Hold movers = mover.judge();
  const pressing::Hold waiters = waiter.judge();
  const bool mover_has_access = movers.outlets > 0;
  if (mover_has_access != (waiters.outlets > 0)) (mover_has_access ? mover : waiter).add_by_role(terms::sole_access);

  const int total = tally.finish(blend_for(position.pitch()), position.side_to_move());
  if (!position.presser()) return total;
  return position.presser() == position.side_to_move() ? total + pressing::bonus(movers, waiters)
                                                       : total - pressing::bonus(waiters, movers);
}

}  // namespace

int Evaluator::evaluate(const Position& position) const { return judge(position, Tally<false>(weights_)); }

int Evaluator::trace(const Position& position, EvalTrace& trace) const {
  return judge(position, Tally<true>(weights_, &trace));
}

}  // namespace gambeta::football
