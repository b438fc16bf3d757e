#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "search/score.hpp"
#include "variants/board/random.hpp"

namespace gambeta::search {

/// Repetition detection. A node's cost does not grow with the length of the game.
class Repetitions {
 public:
  /// `before_root` holds the keys since the last irreversible move.
  void reset(std::span<const Key> before_root, Key root, int occurrences_to_draw) {
    std::vector<Key> played(before_root.begin(), before_root.end());
    played.push_back(root);
    std::sort(played.begin(), played.end());
    fatal_.clear();
    seen_.fill(0);
    size_ = 0;
    const int before_the_last = occurrences_to_draw - 1;
    for (int last = before_the_last - 1; last >= 0 && last < std::ssize(played); ++last) {
      if (played[last] != played[last - before_the_last + 1]) continue;
      fatal_.push_back(played[last]);
      ++seen_[played[last] % seen_.size()];
    }
  }

  void push(Key key) {
    line_[size_++] = key;
    ++seen_[key % seen_.size()];
  }
  void pop() { --seen_[line_[--size_] % seen_.size()]; }

  /// Of the position so many plies before the present one, within the search.
  Key key_before(int plies) const { return line_[size_ - plies]; }

  /// The game's rule ends it at this position.
  bool ends_game(Key key, int reversible_plies) const {
    return reversible_plies >= size_ && std::binary_search(fatal_.begin(), fatal_.end(), key);
  }

  /// A position that recurs inside the search could be forced again and again, so there once is enough.
  bool is_repeated(Key key, int reversible_plies) const {
    if (seen_[key % seen_.size()] == 0) return false;
    for (int back = 2; back <= reversible_plies && back < size_; back += 2) {
      if (line_[size_ - back] == key) return true;
    }
    return ends_game(key, reversible_plies);
  }

 private:
  /// The positions of the game that may not occur again, sorted.
  std::vector<Key> fatal_;
  /// From the root to the parent of the present node.
  std::array<Key, max_ply + 1> line_{};
  int size_ = 0;
  /// How many of these keys fall in each slot, which spares most nodes any look at them.
  std::array<std::uint32_t, 2048> seen_{};
};

}  // namespace gambeta::search
