#pragma once

#include <algorithm>
#include <vector>

#include "search/request.hpp"

namespace gambeta::search {

/// Thread voting. Each thread votes for its best move, with more weight for a deeper search and a higher score, and a
/// forced win beats any vote. The main thread's lines come first, and win a tie.
inline std::vector<Line> elected(const std::vector<std::vector<Line>>& by_thread) {
  constexpr int least_weight = 14;
  std::vector<Line> candidates;
  for (const std::vector<Line>& lines : by_thread) {
    if (!lines.empty() && lines.front().depth > 0) candidates.push_back(lines.front());
  }
  if (candidates.empty() || is_loss(by_thread.front().front().score)) return by_thread.front();
  const int lowest = std::ranges::min(candidates, {}, &Line::score).score;
  const auto weight_of = [&](const Line& line) { return (line.score - lowest + least_weight) * line.depth; };
  const auto standing = [&](const Line& line) {
    int votes = 0;
    for (const Line& other : candidates) votes += other.moves.front() == line.moves.front() ? weight_of(other) : 0;
    return std::tuple(is_win(line.score) ? line.score : 0, votes, line.depth);
  };
  return {std::ranges::max(candidates, {}, standing)};
}

}  // namespace gambeta::search
