#pragma once

#include <cstdlib>
#include <functional>

#include "bench/training/game_file.hpp"

namespace gambeta::training {

/// The centipawns in a comment that self-play wrote, such as "+0.31/12 0.052s". Mates and book moves give nothing.
std::optional<int> score_in(std::string_view comment);

/// Visits the finished games of datagen's files and of self-play's PGN, one at a time. `model` has their variant and
/// rules; the variant must be the same for all. `warn` hears of the damaged ones, which are left out. The last model is
/// returned, or null. Throws InputError.
std::unique_ptr<AnyGame> for_each_game(const std::vector<std::string>& paths, const Warn& warn,
                                       const std::function<void(const AnyGame& model, const TrainingGame&)>& visit);

/// Beyond this, a game counts as decided.
inline constexpr int largest_score = 1500;

/// Temporal-difference learning, TD(lambda): each score becomes a blend of itself and those that follow it, up to the
/// result or the next random move. Each later ply weighs `lambda` times as much as the one before.
TrainingGame with_hindsight(const AnyGame& model, TrainingGame game, float lambda);

/// Only such positions are learnt from: a search chose a quiet move, under no threat, in a game not yet decided.
template <class Position>
bool is_calm(const Position& position, const ScoredMove& played) {
  return std::abs(played.score) <= largest_score && !position.under_threat() && !position.is_forcing(played.move);
}

/// 1, 0.5 or 0.
constexpr float points_for(Color side, Result result) {
  return result == Result::draw ? 0.5F : result == win_for(side) ? 1 : 0;
}

}  // namespace gambeta::training
