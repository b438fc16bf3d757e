#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <cstdlib>

#include "variants/board/game.hpp"

namespace gambeta::search {

/// A running record of success, with "gravity": it forgets as it nears its limit.
class HistoryScore {
 public:
  static constexpr int limit = 10'000;

  int value() const { return value_; }
  void update(int bonus) { value_ = static_cast<std::int16_t>(value_ + bonus - value_ * std::abs(bonus) / limit); }

 private:
  std::int16_t value_ = 0;
};

/// Correction history: how the search has lately differed from the static evaluation, in positions that share a
/// feature.
class Corrections {
 public:
  /// Two of the position's, and one of the last two moves.
  using Features = std::array<Key, 3>;

  int total(Color side, const Features& features) const {
    int sum = 0;
    for (std::size_t kind = 0; kind < features.size(); ++kind)
      sum += scores_[kind][features[kind] % size][side].value();
    return sum;
  }

  void update(Color side, const Features& features, int error, int depth) {
    const int bonus = std::clamp(error * depth * 5 / 4, -HistoryScore::limit / 4, HistoryScore::limit / 4);
    for (std::size_t kind = 0; kind < features.size(); ++kind) scores_[kind][features[kind] % size][side].update(bonus);
  }

 private:
  static constexpr std::size_t size = 8192;

  std::array<std::array<ByColor<HistoryScore>, size>, std::tuple_size_v<Features>> scores_;
};

/// What one thread has learnt about which moves tend to be good.
template <Game G>
struct History {
  /// The score of each move as a sequel to one earlier move.
  using Continuation = std::array<HistoryScore, G::move_slots>;

  static constexpr int victims = 8;
  static int victim_of(int gain) { return std::clamp(gain / 110, 0, victims - 1); }

  /// The main, or butterfly, history.
  std::array<HistoryScore, G::history_slots> quiet;
  /// The last row follows a null move, or the start of the search.
  std::array<Continuation, G::move_slots + 1> continuation;
  /// Capture history, by the move and by about how much it gains.
  std::array<std::array<HistoryScore, victims>, G::move_slots> forcing;
  Corrections corrections;
};

}  // namespace gambeta::search
