#include "variants/football/survey.hpp"

#include <algorithm>

#include "variants/football/kicks.hpp"
#include "variants/football/places.hpp"

namespace gambeta::football {
namespace {

void survey_shots(Survey& survey, const Pitch& pitch, const Kicks& kicks, Color side) {
  const Square goal = pitch.target_of(side);
  const auto has_line = [&](Square to) { return kicks.can_kick(pitch.ball(), to, ~Kickers{0}); };
  for (const Player player : pitch.team(side)) {
    for (const int facing : Members(pitch.tables().shots[player.kind][goal - player.square])) {
      const Square spot = player.square + direction_step[facing];
      const bool is_open = pitch.at(spot) == Cell::empty && kicks.obstacle(spot, goal) == Square::none;
      survey.shooting_spots.add(spot, is_open);
      survey.blocked_shots += static_cast<int>(!is_open && pitch.at(spot) != Cell::wall);
    }
  }
  if (has_line(goal)) {
    survey.kicks_to_goal = moves_by(Kind::knight, goal - pitch.ball()) ? 1 : 0;
  } else {
    survey.kicks_to_goal = std::ranges::any_of(survey.shooting_spots, has_line) ? 2 : 3;
  }
}

void survey_kickers(Survey& survey, const Pitch& pitch, Color side) {
  const Square ball = pitch.ball();
  survey.available = pitch.kickers(side)[ball];
  for (const Player player : pitch.team(side)) {
    const Kickers bits = pitch.tables().of_kind[player.kind];
    survey.standing_kickers += static_cast<int>((neighbour_bits[ball - player.square] & bits) != 0);
    pitch.any_approach(player, ball, 0xFF, [&](Square to) {
      ++survey.approaches;
      survey.available |= neighbour_bits[ball - to] & bits;
      return false;
    });
  }
}

void survey_passes(Survey& survey, const Pitch& pitch, const Kicks& kicks, Color side) {
  const Square goal = pitch.target_of(side);
  survey.carry = steps_between(pitch.ball(), goal);
  kicks.any_landing(pitch.ball(), survey.available, [&](Square stop) {
    survey.outlets.add(stop);
    survey.relays.add(stop, pitch.kickers(side)[stop] != 0);
    survey.carry = std::min(survey.carry, steps_between(stop, goal));
    return false;
  });
}

void survey_cover(Survey& survey, const Pitch& pitch, Color side) {
  const Square goal = pitch.target_of(~side);
  const int forward = side == Color::white ? rank_stride : -rank_stride;
  const std::array<int, lanes_to_goal> steps{-1, forward - 1, forward, forward + 1, 1};
  const int first = pitch.rules().side_shots ? 0 : 1;
  for (int lane = first; lane < lanes_to_goal - first; ++lane) {
    for (Square square = goal + steps[lane]; pitch.at(square) == Cell::empty; square += steps[lane])
      ++survey.open_lanes[lane];
  }
  for (const int leap : {forward - 2, forward + 2, 2 * forward - 1, 2 * forward + 1}) {
    survey.open_leaps += static_cast<int>(pitch.at(goal + leap) == Cell::empty);
  }
}

}  // namespace

Survey::Survey(const Pitch& pitch, Color side) {
  const Kicks kicks(pitch, side);
  survey_shots(*this, pitch, kicks, side);
  survey_kickers(*this, pitch, side);
  survey_passes(*this, pitch, kicks, side);
  survey_cover(*this, pitch, side);
}

}  // namespace gambeta::football
