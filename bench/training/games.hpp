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
inline bool is_open(int score) { return std::abs(score) <= largest_score; }

/// Only such positions are learnt from: a quiet move was played, under no threat and with no win at hand.
template <class Position>
bool is_calm(const Position& position, Move played) {
  return !position.under_threat() && !position.is_forcing(played) && !winning_move(position);
}

/// 1, 0.5 or 0.
constexpr float points_for(Color side, Result result) {
  return result == Result::draw ? 0.5F : result == win_for(side) ? 1 : 0;
}

}  // namespace gambeta::training
