#include "search/transposition_table.hpp"

#include <algorithm>
#include <cstring>
#include <limits>

namespace gambeta::search {

void TranspositionTable::resize(int megabytes) {
  const std::size_t bytes = static_cast<std::size_t>(megabytes) << 20U;
  memory_ = LargeBlock(bytes);
  buckets_ = static_cast<Bucket*>(memory_.start());
  bucket_count_ = bytes / sizeof(Bucket);
  age_ = 0;
  used_ = claimed_ = false;
}

void TranspositionTable::clear() {
  if (used_) std::memset(memory_.start(), 0, bucket_count_ * sizeof(Bucket));
  age_ = 0;
  used_ = false;
}

void TranspositionTable::claim_pages() {
  constexpr std::size_t buckets_a_page = 4096 / sizeof(Bucket);
  for (std::size_t index = 0; index < bucket_count_ && !claimed_; index += buckets_a_page) {
    buckets_[index].data[0].fetch_add(0, std::memory_order_relaxed);
  }
  claimed_ = true;
}

void TranspositionTable::start_search() {
  age_ = (age_ + 1) % ages;
  used_ = true;
}

int TranspositionTable::hashfull() const {
  int filled = 0;
  for (int index = 0; index < 1000 / ways; ++index) {
    for (int way = 0; way < ways; ++way) {
      filled += load(buckets_[index].data[way]) != 0 && age_of(load(buckets_[index].label[way])) == 0 ? 1 : 0;
    }
  }
  return filled;
}

void TranspositionTable::store(Key key, int ply, TTEntry entry) {
  Bucket& bucket = bucket_of(key);
  int victim = 0;
  int least_worth = std::numeric_limits<int>::max();
  for (int way = 0; way < ways; ++way) {
    const std::uint64_t data = load(bucket.data[way]);
    const std::uint32_t label = load(bucket.label[way]);
    if (matches(key, data, label)) {
      const TTEntry old = unpack(data, label, ply);
      const Move move = entry.move ? entry.move : old.move;
      const bool is_shallow = entry.bound != Bound::exact && age_of(label) == 0 && entry.depth + 4 < old.depth;
      const int static_eval = entry.static_eval == no_score ? old.static_eval : entry.static_eval;
      if (is_shallow || entry.bound == Bound::none) entry = old;
      entry.static_eval = static_eval;
      entry.move = move;
      victim = way;
      break;
    }
    const int worth =
        data == 0 ? std::numeric_limits<int>::min() : depth_of(data) - 4 * static_cast<int>(age_of(label));
    victim = worth < least_worth ? way : victim;
    least_worth = std::min(worth, least_worth);
  }

  const std::uint64_t data = entry.move.bits() | static_cast<std::uint64_t>(entry.depth + 1) << 24U |
                             std::uint64_t{static_cast<std::uint16_t>(shift_mate(entry.score, ply))} << 32U |
                             std::uint64_t{static_cast<std::uint16_t>(entry.static_eval)} << 48U;
  const std::uint32_t label =
      tag(key, data) << 8U | age_ << 3U | (entry.tt_pv ? 4U : 0U) | static_cast<std::uint32_t>(entry.bound);
  bucket.data[victim].store(data, std::memory_order_relaxed);
  bucket.label[victim].store(label, std::memory_order_relaxed);
}

}  // namespace gambeta::search
