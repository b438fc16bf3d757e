#include "variants/football/prospects.hpp"

namespace gambeta::football {
namespace {

/// The ball's way is open, given that some kick goes so.
bool is_open(const Pitch& pitch, Square from, Square to) {
  const Bearing line = bearing(from, to);
  for (int steps = 1; steps < line.steps; ++steps) {
    if (pitch.at(from += direction_step[line.direction]) > Cell::goal) return false;
  }
  return true;
}

}  // namespace

std::int8_t Prospects::judge_ball(const Pitch& pitch, Square ball) const {
  constexpr int most_rivals = 4;
  // Asking whether their ways are clear would cost more than it tells.
  int rivals = 0;
  for (const Player rival : pitch.team(~side_)) {
    rivals += static_cast<int>(pitch.tables().approaches[rival.kind][ball - rival.square] != 0);
  }
  const bool has_rival_kicker = pitch.kickers(~side_)[ball] != 0;
  const int progress = steps_between(pitch.ball(), goal_) - steps_between(ball, goal_);
  int worth = odds::kicking + odds::ball_step_to_goal * progress + odds::confinement * pitch.confinement(ball) +
              odds::rival_in_reach * std::min(rivals, most_rivals);
  if (has_rival_kicker) worth += odds::rival_kicker;
  if (has_rival_kicker || rivals > 0) worth += odds::rival_access;
  if (pitch.kickers(side_)[ball] != 0) worth += odds::own_kicker;
  return static_cast<std::int8_t>(worth);
}

void Prospects::list_targets(const Pitch& pitch) {
  targets_[target_count_++] = goal_;
  for (const Player player : pitch.team(side_)) {
    for (const int facing : Members(pitch.tables().shots[player.kind][goal_ - player.square])) {
      const Square spot = player.square + direction_step[facing];
      if (target_count_ < most_targets && pitch.at(spot) == Cell::empty && is_open(pitch, spot, goal_)) {
        targets_[target_count_++] = spot;
      }
    }
  }
}

bool Prospects::threatens(const Pitch& pitch, Move turn) {
  const Square ball = moves_ball(turn) ? ball_end(turn) : pitch.ball();
  if (pitch.at(ball) == Cell::goal) return false;
  if (target_count_ == 0) list_targets(pitch);
  const KickTables& tables = pitch.tables();
  Kickers deadly = 0;
  for (int index = 0; index < target_count_; ++index) {
    const Kickers senders = tables.sending[targets_[index] - ball];
    if (senders != 0 && is_open(pitch, ball, targets_[index])) deadly |= senders;
  }
  if (deadly == 0) return false;

  const auto is_deadly = [&](Player player) {
    if (player.square == turn.from()) player.square = turn.to();
    const Kickers bits = deadly & tables.of_kind[player.kind];
    return (neighbour_bits[ball - player.square] & bits) != 0 ||
           pitch.any_approach(player, ball, directions_in(bits), [](Square) { return true; });
  };
  return std::any_of(pitch.team(side_).begin(), pitch.team(side_).end(), is_deadly);
}

}  // namespace gambeta::football
