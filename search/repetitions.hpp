#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "search/score.hpp"
#include "variants/board/random.hpp"

namespace gambeta::search {

/// The keys of the positions that led to the present one, in the game and then in the search.
class Repetitions {
 public:
  void reset(std::span<const Key> before_root, int occurrences_to_draw) {
    occurrences_to_draw_ = occurrences_to_draw;
    keys_.assign(before_root.begin(), before_root.end());
    size_ = static_cast<int>(keys_.size());
    keys_.resize(keys_.size() + max_ply + 1);
    seen_.fill(0);
    for (const Key key : before_root) ++seen_[key % seen_.size()];
  }

  void push(Key key) {
    keys_[size_++] = key;
    ++seen_[key % seen_.size()];
  }
  void pop() { --seen_[keys_[--size_] % seen_.size()]; }

  /// A position that recurs inside the search could be forced again and again, so there once is enough.
  bool is_repeated(Key key, int reversible_plies, int ply) const {
    if (seen_[key % seen_.size()] == 0) return false;
    int occurrences = 1;
    for (int back = 2; back <= std::min(reversible_plies, size_); back += 2) {
      if (keys_[size_ - back] == key && (back < ply || ++occurrences == occurrences_to_draw_)) return true;
    }
    return false;
  }

 private:
  std::vector<Key> keys_;
  int size_ = 0;
  int occurrences_to_draw_ = 0;
  /// How many keys fall in each slot, which spares most nodes the walk back.
  std::array<std::uint32_t, 2048> seen_{};
};

}  // namespace gambeta::search
