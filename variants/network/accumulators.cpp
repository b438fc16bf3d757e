#include "variants/network/accumulators.hpp"

#include <algorithm>
#include <bit>
#include <cstring>

// The loops here are written for the compiler to vectorise. It compiles them twice, so both paths give the same
// numbers.
namespace gambeta::network {

Accumulators::Accumulators(std::shared_ptr<const Network> network, const Inputs& inputs,
                           [[maybe_unused]] Instructions instructions)
    : network_(std::move(network)), rows_(inputs) {
  for (Memory& memory : memories_) {
    for (const Color side : both_colors) std::ranges::copy(network_->biases, memory.sums[side].begin());
  }
#ifdef __x86_64__
  if (instructions == Instructions::best && __builtin_cpu_supports("avx2")) evaluate_ = run_with_avx2;
#endif
}

[[gnu::always_inline]] inline int Accumulators::update_and_weigh(std::int16_t* all_sums, const Changes& changes,
                                                                 int count, const std::int16_t* weights) const {
  const auto hidden = static_cast<std::size_t>(network_->hidden);
  int total = 0;
  for (std::size_t first = 0; first < hidden; first += lanes) {
    alignas(32) std::array<std::int16_t, lanes> sums;
    std::copy_n(all_sums + first, lanes, sums.begin());
    for (int change = 0; change < count; ++change) {
      const std::int16_t* const less = &network_->input_weights[changes.removed[change] * hidden + first];
      const std::int16_t* const more = &network_->input_weights[changes.added[change] * hidden + first];
#pragma GCC unroll 1
      for (int lane = 0; lane < lanes; ++lane)
        sums[lane] = static_cast<std::int16_t>(sums[lane] + more[lane] - less[lane]);
    }
    std::copy_n(sums.begin(), lanes, all_sums + first);
#pragma GCC unroll 1
    for (int lane = 0; lane < lanes; ++lane) {
      const std::int16_t active = std::min<std::int16_t>(std::max<std::int16_t>(sums[lane], 0), hidden_unit);
      total += static_cast<std::int16_t>(active * weights[first + lane]) * active;
    }
  }
  return total / hidden_unit;
}

[[gnu::always_inline]] inline int Accumulators::run(const Cells& cells, Color mover) {
  Memory& memory = memories_[(cells.mirrored[Color::white] ? 1 : 0) + (cells.mirrored[Color::black] ? 2 : 0)];
  const auto word_at = [](const std::array<std::uint8_t, slots>& code, int word) {
    std::uint64_t value = 0;
    std::memcpy(&value, &code[sizeof(value) * word], sizeof(value));
    return value;
  };
  std::uint32_t changed_words = 0;
  for (int word = 0; word < slots / 8; ++word) {
    changed_words |= static_cast<std::uint32_t>(word_at(memory.code, word) != word_at(cells.code, word)) << word;
  }
  std::array<Changes, 2> changes;
  int count = 0;
  for (; changed_words != 0; changed_words &= changed_words - 1) {
    const int word = std::countr_zero(changed_words);
    for (std::uint64_t bytes = word_at(memory.code, word) ^ word_at(cells.code, word); bytes != 0; ++count) {
      const int byte = std::countr_zero(bytes) / 8;
      const int slot = 8 * word + byte;
      for (const Color side : both_colors) {
        const int view = RowTable::view_of(side, cells.mirrored[side]);
        changes[static_cast<int>(side)].removed[count] = rows_.row(view, slot, memory.code[slot]);
        changes[static_cast<int>(side)].added[count] = rows_.row(view, slot, cells.code[slot]);
      }
      bytes &= ~(std::uint64_t{0xFF} << 8 * byte);
    }
  }
  memory.code = cells.code;

  int total = 0;
  for (const Color side : both_colors) {
    total += update_and_weigh(memory.sums[side].data(), changes[static_cast<int>(side)], count,
                              &network_->output_weights[side == mover ? 0 : network_->hidden]);
  }
  return total * output_centipawns / (hidden_unit * output_unit) + network_->output_bias;
}

int Accumulators::run_portably(Accumulators& self, const Cells& cells, Color mover) { return self.run(cells, mover); }

#ifdef __x86_64__
[[gnu::target("avx2")]] int Accumulators::run_with_avx2(Accumulators& self, const Cells& cells, Color mover) {
  return self.run(cells, mover);
}
#endif

}  // namespace gambeta::network
