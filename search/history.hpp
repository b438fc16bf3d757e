#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <cstdlib>

#include "search/large_block.hpp"
#include "variants/board/game.hpp"
#include "variants/board/prefetch.hpp"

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
  /// The position's, and one of the last two moves.
  using Features = std::array<Key, std::tuple_size_v<FeatureKeys> + 1>;

  void clear() { scores_ = {}; }

  int total(Color side, const Features& features) const {
    int sum = 0;
    for (std::size_t kind = 0; kind < features.size(); ++kind)
      sum += scores_[kind][features[kind] % size][side].value();
    return sum;
  }

  void prefetch(const Features& features) const {
    for (std::size_t kind = 0; kind < features.size(); ++kind) gambeta::prefetch(&scores_[kind][features[kind] % size]);
  }

  void update(Color side, const Features& features, int error, int depth) {
    const int bonus = std::clamp(error * depth * 3 / 2, -HistoryScore::limit / 4, HistoryScore::limit / 4);
    for (std::size_t kind = 0; kind < features.size(); ++kind) scores_[kind][features[kind] % size][side].update(bonus);
  }

 private:
  static constexpr std::size_t size = 8192;

  std::array<std::array<ByColor<HistoryScore>, size>, std::tuple_size_v<Features>> scores_;
};

/// What one thread has learnt about which moves tend to be good.
class History {
 public:
  History(int move_slots, int history_slots)
      : move_slots_(move_slots),
        memory_(sizeof(HistoryScore) * (history_slots + move_slots * (victims + move_slots + 1))),
        quiet_(static_cast<HistoryScore*>(memory_.start())),
        forcing_(quiet_ + history_slots),
        continuations_(forcing_ + static_cast<std::ptrdiff_t>(victims) * move_slots) {}

  /// The main, or butterfly, history.
  HistoryScore& quiet(int history_slot) const { return quiet_[history_slot]; }
  /// Capture history, by the move and by about how much it gains.
  HistoryScore& forcing(int slot, int gain) const {
    return forcing_[slot * victims + std::clamp(gain / 110, 0, victims - 1)];
  }
  /// The score of each move as a sequel to this one.
  HistoryScore* continuation(int slot) const {
    return continuations_ + static_cast<std::ptrdiff_t>(slot) * move_slots_;
  }
  /// Stands for a null move, and for the start of the search.
  int no_slot() const { return move_slots_; }

  Corrections corrections;

 private:
  static constexpr int victims = 8;

  int move_slots_;
  LargeBlock memory_;
  HistoryScore* quiet_;
  HistoryScore* forcing_;
  HistoryScore* continuations_;
};

}  // namespace gambeta::search
