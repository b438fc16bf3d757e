#pragma once

#include <memory>
#include <span>
#include <vector>

#include "variants/board/prefetch.hpp"
#include "variants/network/network.hpp"

namespace gambeta::network {

/// One thread's inference: a stack with the hidden sums of both views, for each position on the search's line. It hears
/// of each move, and brings the sums up to date only when a position is evaluated.
class Accumulators {
 public:
  /// What the hidden layer and the passing inputs say, and what the linear path makes of the pieces on their squares.
  /// Both are in centipawns for the side to move.
  struct Output {
    int hidden;
    int material;
    /// As `hidden`, by the next bucket's weights, in a network that forecasts.
    int conceding;
  };

  /// The network must have the rows of `inputs`, which must outlive this.
  Accumulators(std::shared_ptr<const Network> network, const Inputs& inputs, int most_plies,
               simd::Instructions instructions = simd::best_instructions());

  /// Empties the stack, for a position that no move led to.
  void reset() {
    top_ = 0;
    entries_[0].views = {};
  }
  void push(const Change& change) {
    Entry& entry = entries_[++top_];
    entry.change = change;
    entry.views = {};
  }
  void pop() { --top_; }

  /// Starts to load the rows that the last moves changed, which lie too far apart to stay in the cache.
  void prefetch() const {
    int known = top_;
    while (known > 0 && entries_[known].views[Color::white] == View::none) --known;
    const auto hidden = static_cast<std::size_t>(network_->hidden);
    for (int at = known + 1; at <= top_; ++at) {
      const auto& [lifted, dropped] = entries_[at].change;
      for (const Color side : both_colors) {
        for (const Placement placed : {dropped[0], lifted[0]}) {
          const Row row = inputs_.row(side, entries_[known].views[side] == View::mirrored, placed);
          for (const std::size_t unit : {0, lanes}) gambeta::prefetch(&network_->input_weights[row * hidden] + unit);
          gambeta::prefetch(&network_->linear[row]);
        }
      }
    }
  }

  /// Whether `evaluate` can do without the placements.
  bool can_update(const Reading& reading) const {
    return last_fit(Color::white, reading) >= 0 && last_fit(Color::black, reading) >= 0;
  }

  Output evaluate(const Reading& reading, Color mover, std::span<const Placement> placements);

 private:
  struct Kernel;

  /// Which sums an entry holds for a side.
  enum class View : std::uint8_t { none, plain, mirrored };

  struct Entry {
    Change change;
    ByColor<View> views;
    ByColor<std::array<int, buckets>> linear;
  };

  /// Of a passing input: where the weights of the one that Black sees start, and White's lead by its linear path.
  struct alignas(16) Pair {
    std::uint32_t opposite;
    ByBucket lead = {};
  };

  static View view_in(Color side, const Reading& reading) {
    return reading.mirrored[side] ? View::mirrored : View::plain;
  }

  /// The latest entry with that view, if it is so near that updating beats summing afresh. Otherwise -1.
  int last_fit(Color side, const Reading& reading) const {
    constexpr int most_updates = 8;
    for (int entry = top_; entry >= 0 && entry >= top_ - most_updates; --entry) {
      if (entries_[entry].views[side] == view_in(side, reading)) return entry;
    }
    return -1;
  }

  std::shared_ptr<const Network> network_;
  const Inputs& inputs_;
  simd::Instructions instructions_;
  bool forecasts_;
  std::vector<Pair> pairs_;
  std::vector<Entry> entries_;
  /// For each entry and side, `hidden` sums.
  simd::AlignedVector<std::int16_t> sums_;
  int top_ = 0;
};

}  // namespace gambeta::network
