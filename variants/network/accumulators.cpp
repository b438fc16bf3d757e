#include "variants/network/accumulators.hpp"

#include <algorithm>

namespace gambeta::network {
namespace {

using Rows = std::span<const Row>;

/// `to` becomes `from` with some rows added and others taken away, `Block` units at a time, held in registers.
template <int Bytes, int Block>
[[gnu::always_inline]] inline void combine_blocks(const Network& network, std::int16_t* to, const std::int16_t* from,
                                                  Rows added, Rows removed) {
  // Unsigned, so that an overflow wraps.
  using Vector = typename simd::VectorOf<std::uint16_t, Bytes>::Type;
  constexpr int count = 2 * Block / Bytes;
  const auto hidden = static_cast<std::size_t>(network.hidden);
  const std::int16_t* const weights = network.input_weights.data();
  for (std::size_t first = 0; first < hidden; first += Block) {
    Vector sums[count];  // NOLINT(*-c-arrays): std::array would drop the vector's attributes.
    for (int at = 0; at < count; ++at) sums[at] = reinterpret_cast<const Vector*>(from + first)[at];
    for (const Row row : added) {
      for (int at = 0; at < count; ++at)
        sums[at] += reinterpret_cast<const Vector*>(weights + row * hidden + first)[at];
    }
    for (const Row row : removed) {
      for (int at = 0; at < count; ++at)
        sums[at] -= reinterpret_cast<const Vector*>(weights + row * hidden + first)[at];
    }
    for (int at = 0; at < count; ++at) reinterpret_cast<Vector*>(to + first)[at] = sums[at];
  }
}

template <int Bytes>
[[gnu::always_inline]] inline void combine(const Network& network, std::int16_t* to, const std::int16_t* from,
                                           Rows added, Rows removed) {
  constexpr int eight_vectors = 4 * Bytes;
  if (network.hidden % eight_vectors == 0)
    return combine_blocks<Bytes, eight_vectors>(network, to, from, added, removed);
  if (network.hidden % (2 * lanes) == 0) return combine_blocks<Bytes, 2 * lanes>(network, to, from, added, removed);
  combine_blocks<Bytes, lanes>(network, to, from, added, removed);
}

/// The compiler knows this loop for a dot product, and has an instruction for it.
[[gnu::always_inline]] inline int weigh(const std::int16_t* sums, const std::int16_t* weights, int hidden) {
  int total = 0;
  for (int unit = 0; unit < (hidden & -lanes); ++unit) {
    const std::int16_t active = std::min<std::int16_t>(std::max<std::int16_t>(sums[unit], 0), hidden_unit);
    total += static_cast<std::int16_t>(active * weights[unit]) * active;
  }
  return total / hidden_unit;
}

[[gnu::always_inline]] inline void add_linear(const Network& network, Rows rows, int sign,
                                              std::array<int, buckets>& sums) {
  for (const Row row : rows) {
    for (int bucket = 0; bucket < buckets; ++bucket) sums[bucket] += sign * network.linear[row][bucket];
  }
}

}  // namespace

struct Accumulators::Kernel {
  [[gnu::always_inline]] static std::int16_t* sums_of(Accumulators& self, int entry, Color side) {
    return &self.sums_[static_cast<std::size_t>(2 * entry + static_cast<int>(side)) * self.network_->hidden];
  }

  template <int Bytes>
  [[gnu::always_inline]] static void catch_up(Accumulators& self, Color side, const Reading& reading,
                                              std::span<const Placement> placements) {
    const Network& network = *self.network_;
    const auto row_of = [&](Placement placed) { return self.inputs_.row(side, reading.mirrored[side], placed); };
    const int fit = self.last_fit(side, reading);
    if (fit < 0) {
      std::array<Row, max_placements> rows;
      const Rows all(rows.data(), std::ranges::transform(placements, rows.data(), row_of).out);
      combine<Bytes>(network, sums_of(self, self.top_, side), network.biases.data(), all, {});
      Entry& entry = self.entries_[self.top_];
      add_linear(network, all, 1, entry.linear[side] = {});
      entry.views[side] = view_in(side, reading);
      return;
    }
    for (int at = fit + 1; at <= self.top_; ++at) {
      Entry& entry = self.entries_[at];
      const auto& [lifted, dropped] = entry.change;
      const std::array<Row, 4> rows{row_of(dropped[0]), row_of(dropped[1]), row_of(lifted[0]), row_of(lifted[1])};
      const Rows added(rows.data(), dropped[1].piece == Piece::none ? 1 : 2);
      const Rows removed(rows.data() + 2, lifted[1].piece == Piece::none ? 1 : 2);
      combine<Bytes>(network, sums_of(self, at, side), sums_of(self, at - 1, side), added, removed);
      std::array<int, buckets> linear = self.entries_[at - 1].linear[side];
      add_linear(network, added, 1, linear);
      add_linear(network, removed, -1, linear);
      entry.linear[side] = linear;
      entry.views[side] = view_in(side, reading);
    }
  }

  template <int Bytes>
  [[gnu::always_inline]] static Output run(Accumulators& self, const Reading& reading, Color mover,
                                           std::span<const Placement> placements) {
    const Network& network = *self.network_;
    const int heads = self.forecasts_ ? 2 : 1;
    std::array<int, 2> hidden{};
    std::array<int, buckets> passing_linear{};
    int material = 0;
    for (const Color side : both_colors) {
      catch_up<Bytes>(self, side, reading, placements);
      const std::int16_t* sums = sums_of(self, self.top_, side);
      alignas(simd::widest) std::array<std::int16_t, max_hidden> with_passing;
      const Rows passing = reading.passing[side].rows();
      if (!passing.empty()) {
        combine<Bytes>(network, with_passing.data(), sums, passing, {});
        sums = with_passing.data();
      }
      for (int head = 0; head < heads; ++head) {
        const std::size_t view = 2 * (reading.bucket + head) + (side == mover ? 0 : 1);
        hidden[head] += weigh(sums, &network.output_weights[view * network.hidden], network.hidden);
      }
      const int sign = side == mover ? 1 : -1;
      add_linear(network, passing, sign, passing_linear);
      material += sign * self.entries_[self.top_].linear[side][reading.bucket];
    }
    const auto output_of = [&](int head) {
      const auto scaled =
          static_cast<int>(std::int64_t{hidden[head]} * output_centipawns / (std::int64_t{hidden_unit} * output_unit));
      return scaled + network.output_bias[reading.bucket + head] + passing_linear[reading.bucket + head] / 2;
    };
    return {output_of(0), material / 2, self.forecasts_ ? output_of(1) : 0};
  }
};

Accumulators::Accumulators(std::shared_ptr<const Network> network, const Inputs& inputs, int most_plies,
                           simd::Instructions instructions)
    : network_(std::move(network)),
      inputs_(inputs),
      instructions_(instructions),
      forecasts_(network_->terms.empty() && inputs.are_for_forecasts()),
      entries_(most_plies + 1),
      sums_(2 * entries_.size() * network_->hidden) {}

Accumulators::Output Accumulators::evaluate(const Reading& reading, Color mover,
                                            std::span<const Placement> placements) {
  return simd::run<Kernel>(instructions_, *this, reading, mover, placements);
}

}  // namespace gambeta::network
