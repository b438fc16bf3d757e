#pragma once

#include <array>
#include <atomic>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <cstdlib>

#include "search/large_block.hpp"
#include "search/request.hpp"
#include "variants/board/prefetch.hpp"
#include "variants/board/random.hpp"

namespace gambeta::search {

/// What is known of one position. With Bound::none it holds only an evaluation, or nothing.
struct TTEntry {
  Move move{};
  int score = no_score;
  int static_eval = no_score;
  int depth = 0;
  Bound bound = Bound::none;
  bool tt_pv = false;

  /// Whether the true score is known to be at least `level`, or known to be below it.
  bool settles(int level) const {
    return bound == Bound::exact || bound == (score >= level ? Bound::lower : Bound::upper);
  }
};

/// The transposition table (TT), by Zobrist key. A full bucket gives up its shallowest entry, and each search that has
/// passed counts against an entry as four plies. Threads share it without locks: an entry's tag is mixed with its data,
/// so that an entry torn by two writers nearly always reads as a miss. The rest do no more harm than two positions with
/// one tag.
class TranspositionTable {
 public:
  /// Throws std::bad_alloc, and keeps the old table, if the memory is not there.
  void resize(int megabytes);
  bool empty() const { return bucket_count_ == 0; }
  void clear();
  /// Has the system hand over every page now, rather than during the first search.
  void claim_pages();
  void start_search();
  /// How full it is with entries of the present search.
  int hashfull() const;

  void prefetch(Key key) const { gambeta::prefetch(&bucket_of(key)); }

  /// Mates and long wins are stored from the position, and given back from the root.
  TTEntry probe(Key key, int ply) const {
    Bucket& bucket = bucket_of(key);
    // One branch for all the ways is guessed wrongly less often than one for each.
    unsigned candidates = 0;
#pragma GCC unroll 5
    for (int way = 0; way < ways; ++way)
      candidates |= static_cast<unsigned>(may_match(key, load(bucket.label[way]))) << way;
    for (; candidates != 0; candidates &= candidates - 1) {
      const int way = std::countr_zero(candidates);
      const std::uint32_t label = load(bucket.label[way]);
      const std::uint64_t data = load(bucket.data[way]);
      if (matches(key, data, label)) return unpack(data, label, ply);
    }
    return {};
  }

  void store(Key key, int ply, TTEntry entry);

 private:
  static constexpr int ways = 5;
  static constexpr unsigned ages = 32;

  // data: move (24 bits), depth + 1 (8), score (16), evaluation (16). label: tag (24), age (5), tt_pv, bound (2).
  struct alignas(64) Bucket {
    std::array<std::atomic<std::uint64_t>, ways> data;
    std::array<std::atomic<std::uint32_t>, ways> label;
  };

  template <class Word>
  static Word load(const std::atomic<Word>& word) {
    return word.load(std::memory_order_relaxed);
  }
  /// The data is mixed into the low byte alone, so that the rest rules out most entries at a glance.
  static std::uint32_t tag(Key key, std::uint64_t data) {
    return (key ^ data * 0x9E3779B97F4A7C15ULL >> 56U) & 0xFFFFFFU;
  }
  static bool may_match(Key key, std::uint32_t label) { return label >> 16U == (key >> 8U & 0xFFFFU); }
  static bool matches(Key key, std::uint64_t data, std::uint32_t label) {
    return may_match(key, label) && label >> 8U == tag(key, data);
  }
  static int depth_of(std::uint64_t data) { return static_cast<int>(data >> 24U & 0xFFU) - 1; }
  unsigned age_of(std::uint32_t label) const { return (age_ - (label >> 3U)) % ages; }

  static int shift_mate(int score, int plies) {
    if (score == no_score || std::abs(score) <= won_score) return score;
    return score > 0 ? score + plies : score - plies;
  }

  static TTEntry unpack(std::uint64_t data, std::uint32_t label, int ply) {
    if (data == 0) return {};
    return {.move = Move::from_bits(data & 0xFFFFFFU),
            .score = shift_mate(static_cast<std::int16_t>(data >> 32U), -ply),
            .static_eval = static_cast<std::int16_t>(data >> 48U),
            .depth = depth_of(data),
            .bound = static_cast<Bound>(label & 3U),
            .tt_pv = (label & 4U) != 0};
  }

  Bucket& bucket_of(Key key) const { return buckets_[((key >> 34U) * bucket_count_) >> 30U]; }

  LargeBlock memory_;
  Bucket* buckets_ = nullptr;
  std::uint64_t bucket_count_ = 0;
  unsigned age_ = 0;
  bool used_ = false;
  bool claimed_ = false;
};

}  // namespace gambeta::search
