#include "variants/football/prospects.hpp"

namespace gambeta::football {
namespace {

constexpr std::string_view ordering_weights =
#include "embedded/weights/ordering.txt.inc"
    ;

/// The weights in open play, and with a confined ball.
using Phases = std::array<std::vector<std::int16_t>, 2>;

Phases read_phases() {
  Phases phases;
  for (const Tapered pair : Weights::read(ordering::groups, ordering_weights).values) {
    phases[0].push_back(static_cast<std::int16_t>(pair.opening()));
    phases[1].push_back(static_cast<std::int16_t>(pair.ending()));
  }
  return phases;
}

/// The ball's way is open, given that some kick goes so.
bool is_open(const Pitch& pitch, Square from, Square to) {
  const Bearing line = bearing(from, to);
  for (int steps = 1; steps < line.steps; ++steps) {
    if (pitch.at(from += direction_step[line.direction]) > Cell::goal) return false;
  }
  return true;
}

}  // namespace

void Prospects::reset(const Pitch& pitch, Color side) {
  static const Phases phases = read_phases();
  weights_ = phases[pitch.confinement(pitch.ball()) == 0 ? 0 : 1].data();
  side_ = side;
  goal_ = pitch.target_of(side);
  worths_.items.fill(unknown);
  judge_piece_move(pitch, {});
  target_count_ = 0;
}

std::int16_t Prospects::judge_ball(const Pitch& pitch, Square end) const {
  int worth = 0;
  ordering::add_ball_features(pitch, side_, end, Adder{weights_, worth});
  return static_cast<std::int16_t>(worth);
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
