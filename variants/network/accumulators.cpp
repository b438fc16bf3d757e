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
  for (View& view : views_) std::ranges::copy(network_->biases, view.sums.begin());
#ifdef __x86_64__
  if (instructions == Instructions::best && __builtin_cpu_supports("avx2")) evaluate_ = run_with_avx2;
#endif
}

[[gnu::always_inline]] inline int Accumulators::update_and_weigh(const Cells& cells, Color side,
                                                                 const std::int16_t* weights) {
  const int number = RowTable::view_of(side, cells.mirrored[side]);
  View& view = views_[number];
  const auto word_at = [](const std::array<std::uint8_t, slots>& code, int word) {
    std::uint64_t value = 0;
    std::memcpy(&value, &code[sizeof(value) * word], sizeof(value));
    return value;
  };
  std::uint32_t changed_words = 0;
  for (int word = 0; word < slots / 8; ++word) {
    changed_words |= static_cast<std::uint32_t>(word_at(view.code, word) != word_at(cells.code, word)) << word;
  }
  std::array<std::uint16_t, slots> removed;
  std::array<std::uint16_t, slots> added;
  int changes = 0;
  for (; changed_words != 0; changed_words &= changed_words - 1) {
    const int word = std::countr_zero(changed_words);
    for (std::uint64_t bytes = word_at(view.code, word) ^ word_at(cells.code, word); bytes != 0; ++changes) {
      const int byte = std::countr_zero(bytes) / 8;
      const int slot = 8 * word + byte;
      removed[changes] = rows_.row(number, slot, view.code[slot]);
      added[changes] = rows_.row(number, slot, cells.code[slot]);
      bytes &= ~(std::uint64_t{0xFF} << 8 * byte);
    }
  }
  view.code = cells.code;

  const auto hidden = static_cast<std::size_t>(network_->hidden);
  int total = 0;
  for (std::size_t first = 0; first < hidden; first += lanes) {
    alignas(32) std::array<std::int16_t, lanes> sums;
    std::copy_n(&view.sums[first], lanes, sums.begin());
    for (int change = 0; change < changes; ++change) {
      const std::int16_t* const less = &network_->input_weights[removed[change] * hidden + first];
      const std::int16_t* const more = &network_->input_weights[added[change] * hidden + first];
#pragma GCC unroll 1
      for (int lane = 0; lane < lanes; ++lane)
        sums[lane] = static_cast<std::int16_t>(sums[lane] + more[lane] - less[lane]);
    }
    std::copy_n(sums.begin(), lanes, &view.sums[first]);
#pragma GCC unroll 1
    for (int lane = 0; lane < lanes; ++lane) {
      const std::int16_t active = std::min<std::int16_t>(std::max<std::int16_t>(sums[lane], 0), hidden_unit);
      total += static_cast<std::int16_t>(active * weights[first + lane]) * active;
    }
  }
  return total / hidden_unit;
}

[[gnu::always_inline]] inline int Accumulators::run(const Cells& cells, Color mover) {
  const std::int16_t* const weights = network_->output_weights.data();
  const int total =
      update_and_weigh(cells, mover, weights) + update_and_weigh(cells, ~mover, weights + network_->hidden);
  return total * output_centipawns / (hidden_unit * output_unit) + network_->output_bias;
}

int Accumulators::run_portably(Accumulators& self, const Cells& cells, Color mover) { return self.run(cells, mover); }

#ifdef __x86_64__
[[gnu::target("avx2")]] int Accumulators::run_with_avx2(Accumulators& self, const Cells& cells, Color mover) {
  return self.run(cells, mover);
}
#endif

}  // namespace gambeta::network
