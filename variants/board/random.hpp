#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <utility>

namespace gambeta {

/// SplitMix64. Unlike the standard distributions it gives the same numbers on every platform, and at compile time.
class Random {
 public:
  constexpr explicit Random(std::uint64_t seed) : state_(seed) {}

  constexpr std::uint64_t next() {
    std::uint64_t mixed = state_ += 0x9E3779B97F4A7C15ULL;
    mixed = (mixed ^ mixed >> 30U) * 0xBF58476D1CE4E5B9ULL;
    mixed = (mixed ^ mixed >> 27U) * 0x94D049BB133111EBULL;
    return mixed ^ mixed >> 31U;
  }

  constexpr std::size_t below(std::size_t bound) { return next() % bound; }

  template <class Items>
  constexpr void shuffle(Items& items) {
    for (std::size_t left = items.size(); left > 1; --left) std::swap(items[left - 1], items[below(left)]);
  }

 private:
  std::uint64_t state_;
};

/// A position's Zobrist hash.
using Key = std::uint64_t;

template <std::size_t Count>
constexpr std::array<Key, Count> make_keys(std::uint64_t seed) {
  Random random(seed);
  std::array<Key, Count> keys{};
  for (Key& key : keys) key = random.next();
  return keys;
}

}  // namespace gambeta
