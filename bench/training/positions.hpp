#pragma once

#include <cstdio>
#include <memory>
#include <mutex>
#include <span>

#include "bench/training/game_file.hpp"

namespace gambeta::training {

/// Positions as the trainer sees them, from the side to move.
struct Positions {
  struct Sample {
    std::uint32_t first_row;
    /// The active rows of the mover's view, and then of the other's.
    std::array<std::uint16_t, 2> row_counts;
    std::uint8_t bucket;
    float terms;
    /// For a forecast, the discounted chance of scoring next less that of conceding.
    float score;
    /// For a forecast, the two chances together.
    float points;
  };

  std::span<const network::Row> rows_of(const Sample& sample, int view) const {
    return {rows.data() + sample.first_row + (view == 0 ? 0 : sample.row_counts[0]), sample.row_counts[view]};
  }

  std::vector<Sample> samples;
  std::vector<network::Row> rows;
};

/// Games kept in a temporary file, so that any number can be gone through in any order in little memory.
class GameSpool {
 public:
  GameSpool();

  /// Gives the game's digest.
  std::uint64_t add(const AnyGame& model, const TrainingGame& game);
  std::size_t size() const { return games_.size(); }
  /// The calm positions of these games, with what any `terms` make of them, and each score blended with those that
  /// follow it by `lambda`. Several threads may ask at once.
  Positions positions(std::span<const std::uint32_t> numbers, const Weights* terms, float lambda) const;

 private:
  struct Place {
    std::uint64_t offset;
    std::uint32_t size;
    std::uint32_t model;
  };

  TrainingGame game_at(const Place& place) const;

  std::unique_ptr<std::FILE, int (*)(std::FILE*)> file_;
  std::uint64_t end_ = 0;
  std::vector<Place> games_;
  /// One for each set of rule options.
  std::vector<std::unique_ptr<AnyGame>> models_;
  mutable std::mutex mutex_;
};

}  // namespace gambeta::training
