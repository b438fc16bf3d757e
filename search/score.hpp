#pragma once

#include <algorithm>
#include <optional>

namespace gambeta::search {

/// The deepest iteration, and the longest line with its extensions.
inline constexpr int max_depth = 120;
inline constexpr int max_ply = 128;

// Scores are centipawns for the side to move. A mate is `mate_score` less its distance in plies.
inline constexpr int mate_score = 32'000;
inline constexpr int infinite_score = mate_score + 1;
inline constexpr int no_score = mate_score + 2;
inline constexpr int slowest_mate = mate_score - 2000;
/// A win by the tables, less its distance, where the fifty-move rule might come before the mate.
inline constexpr int long_win_score = 25'000;
/// A win that is no mate, such as a lead when the rounds run out.
inline constexpr int won_score = 20'000;

constexpr bool is_win(int score) { return score >= won_score; }
constexpr bool is_loss(int score) { return score <= -won_score; }
constexpr bool is_decided(int score) { return is_win(score) || is_loss(score); }

/// A score that is not decided stays so.
constexpr int shifted(int score, int by) {
  return is_decided(score) ? score : std::clamp(score + by, 1 - won_score, won_score - 1);
}

/// The N of UCI's `score mate N`, which is negative for the side that is mated.
constexpr std::optional<int> mate_in(int score) {
  if (score >= slowest_mate) return (mate_score - score + 1) / 2;
  if (score <= -slowest_mate) return -(mate_score + score + 1) / 2;
  return std::nullopt;
}

}  // namespace gambeta::search
