#include "bench/training/targets.hpp"

#include <algorithm>
#include <cmath>

#include "bench/training/aim.hpp"
#include "bench/training/games.hpp"
#include "variants/games.hpp"

namespace gambeta::training {
namespace {

/// What a game's moves alone do not tell.
struct Ply {
  Color mover;
  /// As in the concept Forecasts.
  int goals = 0;
  int settled = 0;
};

std::vector<Ply> plies_of(const AnyGame& start, const TrainingGame& game) {
  std::vector<Ply> plies;
  visit_game(start, [&]<class G>(const GameOf<G>& typed) {
    G position = typed.position();
    std::optional<typename G::Evaluator> terms;
    if constexpr (Forecasts<G>) terms.emplace(start.variant().weights);
    for (const ScoredMove& played : game.moves) {
      Ply ply{position.side_to_move()};
      if constexpr (Forecasts<G>) ply = {ply.mover, position.goals_by(played.move), terms->settled(position)};
      plies.push_back(ply);
      typename G::Undo undo;
      position.make(played.move, undo);
    }
  });
  return plies;
}

/// The weaker player's moves have no scores, but are part of the game that the stronger one's scores foresee.
bool is_random(const TrainingGame& game, std::size_t ply, Color mover) {
  return game.moves[ply].score == search::no_score && (mover == Color::white ? game.gap >= 0 : game.gap <= 0);
}

float discounted_lead(int score, int settled) {
  using network::goal_discount;
  // About how far ahead a training game's search has looked.
  constexpr int plies_searched = 2;
  if (search::mate_in(score))
    return std::copysign(std::pow(goal_discount, static_cast<float>(search::mate_score - std::abs(score))),
                         static_cast<float>(score));
  const float goals = search::is_decided(score) ? 0 : static_cast<float>(score - settled) / network::goal_centipawns;
  return std::clamp(goals, -1.0F, 1.0F) * std::pow(goal_discount, float{plies_searched});
}

}  // namespace

Targets score_targets(const AnyGame& start, const TrainingGame& game, float lambda) {
  const std::vector<Ply> plies = plies_of(start, game);
  // Expected points are blended, not centipawns, or one late blunder would outweigh all else.
  constexpr float scale = 250;
  Targets targets(plies.size());
  std::optional<float> white_points = points_for(Color::white, game.result);
  for (std::size_t ply = plies.size(); ply-- > 0;) {
    const int score = game.moves[ply].score;
    if (is_random(game, ply, plies[ply].mover)) white_points.reset();
    if (score == search::no_score) continue;
    const float unit = plies[ply].mover == Color::white ? scale : -scale;
    const float own = expected_points(static_cast<float>(score), unit);
    white_points = std::lerp(own, white_points.value_or(own), lambda);
    if (!is_open(score)) continue;
    const float blended = unit * std::log(*white_points / (1 - *white_points));
    targets[ply] = {std::clamp<float>(blended, -largest_score, largest_score),
                    points_for(plies[ply].mover, game.result)};
  }
  return targets;
}

Targets forecast_targets(const AnyGame& start, const TrainingGame& game, float lambda) {
  const std::vector<Ply> plies = plies_of(start, game);
  Targets targets(plies.size());
  std::optional<float> white_lead;
  float any_goal = 0;
  for (std::size_t ply = plies.size(); ply-- > 0;) {
    const auto [mover, goals, settled] = plies[ply];
    const float sign = mover == Color::white ? 1 : -1;
    if (goals != 0) {
      white_lead = sign * static_cast<float>(goals);
      any_goal = 1;
    }
    if (white_lead) *white_lead *= network::goal_discount;
    any_goal *= network::goal_discount;
    if (is_random(game, ply, mover)) white_lead.reset();
    if (const int score = game.moves[ply].score; score != search::no_score) {
      const float own = sign * discounted_lead(score, settled);
      white_lead = std::lerp(own, white_lead.value_or(own), search::mate_in(score) ? 0 : lambda);
      // A forced goal is sure to come, and a game that was cut short had this much life left at least.
      if (search::mate_in(score) || ply + 2 >= plies.size()) any_goal = std::max(any_goal, std::abs(own));
    }
    if (white_lead) targets[ply] = {sign * *white_lead, any_goal};
  }
  return targets;
}

}  // namespace gambeta::training
