#include "variants/football/evaluator.hpp"

#include <algorithm>
#include <cstdlib>

#include "variants/football/places.hpp"
#include "variants/football/survey.hpp"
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

template <bool Traced>
void judge_score(const Position& position, int times, Tally<Traced>& tally) {
  const Color leader = position.counted_lead() > 0 ? Color::white : Color::black;
  const int count = times * std::min(std::abs(position.counted_lead()), largest_lead);
  tally.add(leader, terms::goal_lead, 0, count);
  tally.add(leader, terms::late_lead, 0, count * (Position::rounds_in_sight - position.rounds_left()));
}

template <bool Traced>
void judge_side(const Position& position, Color side, const ByColor<Survey>& surveys, Tally<Traced>& tally) {
  const Pitch& pitch = position.pitch();
  const Survey& survey = surveys[side];
  const auto add_by_role = [&](const WeightGroup& group, int index = 0, int count = 1) {
    const int half = group.size / terms::roles;
    tally.add(side, group, (side == position.side_to_move() ? 0 : half) + std::min(index, half - 1), count);
  };

  add_by_role(terms::open_shots, survey.shooting_spots.size());
  add_by_role(terms::blocked_shots, 0, survey.blocked_shots);
  add_by_role(terms::ball_steps, steps_between(pitch.ball(), pitch.target_of(side)));
  add_by_role(terms::ball_kicks, survey.kicks_to_goal);
  add_by_role(terms::ball_carry, survey.carry);
  add_by_role(terms::kickers, survey.standing_kickers);
  add_by_role(terms::approaches, survey.approaches);
  add_by_role(terms::outlets, (survey.outlets.size() + 2) / 3);
  add_by_role(terms::relays, survey.relays.size());
  if (survey.outlets.size() > 0 && surveys[~side].outlets.size() == 0) add_by_role(terms::sole_access);

  for (int lane = 0; lane < lanes_to_goal; ++lane)
    tally.add(side, terms::open_lane, std::min(lane, lanes_to_goal - 1 - lane), survey.open_lanes[lane]);
  tally.add(side, terms::open_leap, 0, survey.open_leaps);

  for (const Player player : pitch.team(side)) {
    const int kind = static_cast<int>(player.kind);
    const Place place = places[player.square];
    const int folded =
        std::abs(place.rank - pitch.layout().home_of(side)) * terms::files_from_goal + std::abs(place.file - goal_file);
    tally.add(side, terms::placement, kind * terms::folded_squares + folded);
    const int steps = std::min(steps_between(player.square, pitch.ball()), terms::ball_distances);
    add_by_role(terms::piece_distance, kind * terms::ball_distances + steps - 1);
  }
}

template <bool Traced>
int judge(const Position& position, Tally<Traced> tally) {
  const Pitch& pitch = position.pitch();
  judge_score(position, pitch.confinement(pitch.ball()) == 2 ? corner_discount : 1, tally);
  const ByColor<Survey> surveys{{Survey(pitch, Color::white), Survey(pitch, Color::black)}};
  for (const Color side : both_colors) judge_side(position, side, surveys, tally);
  return tally.finish(blend_for(pitch), position.side_to_move());
}

template <bool Traced>
int judge_settled(const Position& position, Tally<Traced> tally) {
  judge_score(position, 1, tally);
  return tally.finish({}, position.side_to_move());
}

}  // namespace

int Evaluator::evaluate(const Position& position) const { return judge(position, Tally<false>(weights_)); }

int Evaluator::trace(const Position& position, EvalTrace& trace) const {
  return judge(position, Tally<true>(weights_, &trace));
}

int Evaluator::settled(const Position& position, EvalTrace* trace) const {
  return trace == nullptr ? judge_settled(position, Tally<false>(weights_))
                          : judge_settled(position, Tally<true>(weights_, trace));
}

}  // namespace gambeta::football
