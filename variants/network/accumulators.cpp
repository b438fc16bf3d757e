#include "variants/network/accumulators.hpp"

#include <algorithm>
#include <bit>

#include "variants/network/forecast.hpp"

namespace gambeta::network {
namespace {

using Rows = std::span<const Row>;

/// Unsigned, so that an overflow wraps.
template <int Bytes>
using Units = typename simd::VectorOf<std::uint16_t, Bytes>::Type;

/// So many vectors of hidden units, held in registers.
template <int Bytes, int Count>
struct Block {
  static constexpr std::size_t units = Count * Bytes / sizeof(std::int16_t);

  [[gnu::always_inline]] explicit Block(const std::int16_t* from) {
    for (int at = 0; at < Count; ++at) sums[at] = reinterpret_cast<const Units<Bytes>*>(from)[at];
  }
  [[gnu::always_inline]] void add(const std::int16_t* row) {
    for (int at = 0; at < Count; ++at) sums[at] += reinterpret_cast<const Units<Bytes>*>(row)[at];
  }
  [[gnu::always_inline]] void subtract(const std::int16_t* row) {
    for (int at = 0; at < Count; ++at) sums[at] -= reinterpret_cast<const Units<Bytes>*>(row)[at];
  }
  [[gnu::always_inline]] void store(std::int16_t* to) const {
    for (int at = 0; at < Count; ++at) reinterpret_cast<Units<Bytes>*>(to)[at] = sums[at];
  }

  Units<Bytes> sums[Count];  // NOLINT(*-c-arrays): std::array would drop the vector's attributes.
};

/// `to` becomes `from` with some rows added and others taken away.
template <class Sums>
[[gnu::always_inline]] inline void combine(const Network& network, std::int16_t* to, const std::int16_t* from,
                                           Rows added, Rows removed) {
  const auto hidden = static_cast<std::size_t>(network.hidden);
  for (std::size_t first = 0; first < hidden; first += Sums::units) {
    const std::int16_t* const weights = &network.input_weights[first];
    Sums sums(from + first);
    for (const Row row : added) sums.add(weights + row * hidden);
    for (const Row row : removed) sums.subtract(weights + row * hidden);
    sums.store(to + first);
  }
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

  template <class Sums>
  [[gnu::always_inline]] static void catch_up(Accumulators& self, Color side, const Reading& reading,
                                              std::span<const Placement> placements) {
    const Network& network = *self.network_;
    const auto row_of = [&](Placement placed) { return self.inputs_.row(side, reading.mirrored[side], placed); };
    const int fit = self.last_fit(side, reading);
    if (fit < 0) {
      std::array<Row, max_placements> rows;
      const Rows all(rows.data(), std::ranges::transform(placements, rows.data(), row_of).out);
      combine<Sums>(network, sums_of(self, self.top_, side), network.biases.data(), all, {});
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
      combine<Sums>(network, sums_of(self, at, side), sums_of(self, at - 1, side), added, removed);
      std::array<int, buckets> linear = self.entries_[at - 1].linear[side];
      add_linear(network, added, 1, linear);
      add_linear(network, removed, -1, linear);
      entry.linear[side] = linear;
      entry.views[side] = view_in(side, reading);
    }
  }

  template <class Sums>
  [[gnu::always_inline]] static Output run_in_blocks(Accumulators& self, const Reading& reading, Color mover,
                                                     std::span<const Placement> placements) {
    const Network& network = *self.network_;
    const auto units = static_cast<std::size_t>(network.hidden);
    for (const Color side : both_colors) catch_up<Sums>(self, side, reading, placements);

    alignas(simd::widest) std::array<std::array<std::int16_t, max_hidden>, 2> views;
    const Pair* const pairs = self.pairs_.data();
    Units<sizeof(ByBucket)> passing_lead{};
    for (std::size_t first = 0; first < units; first += Sums::units) {
      const std::int16_t* const weights = &network.input_weights[first];
      Sums white(sums_of(self, self.top_, Color::white) + first);
      Sums black(sums_of(self, self.top_, Color::black) + first);
      passing_lead = Units<sizeof(ByBucket)>{};
      for (const Row row : reading.passing.rows()) {
        white.add(weights + pairs[row].white);
        black.add(weights + pairs[row].black);
        passing_lead += std::bit_cast<Units<sizeof(ByBucket)>>(pairs[row].lead);
      }
      white.store(&views[mover == Color::white ? 0 : 1][first]);
      black.store(&views[mover == Color::white ? 1 : 0][first]);
    }

    const auto leads = std::bit_cast<ByBucket>(passing_lead);
    const auto output_of = [&](std::size_t bucket) {
      const std::int16_t* const weights = &network.output_weights[2 * bucket * units];
      const std::int64_t hidden =
          weigh(views[0].data(), weights, network.hidden) + weigh(views[1].data(), weights + units, network.hidden);
      return static_cast<int>(hidden * output_centipawns / (std::int64_t{hidden_unit} * output_unit)) +
             network.output_bias[bucket] + (mover == Color::white ? leads[bucket] : -leads[bucket]) / 2;
    };
    const auto& linear = self.entries_[self.top_].linear;
    return {output_of(reading.bucket), (linear[mover][reading.bucket] - linear[~mover][reading.bucket]) / 2,
            self.forecasts_ ? output_of(conceding_bucket) : 0};
  }

  /// In the widest blocks that fit, up to four vectors.
  template <int Bytes, int Count = 4>
  [[gnu::always_inline]] static Output run(Accumulators& self, const Reading& reading, Color mover,
                                           std::span<const Placement> placements) {
    using Sums = Block<Bytes, Count>;
    if constexpr (Sums::units > lanes) {
      if (self.network_->hidden % Sums::units != 0) return run<Bytes, Count / 2>(self, reading, mover, placements);
    }
    return run_in_blocks<Sums>(self, reading, mover, placements);
  }
};

Accumulators::Accumulators(std::shared_ptr<const Network> network, const Inputs& inputs, int most_plies,
                           simd::Instructions instructions)
    : network_(std::move(network)),
      inputs_(inputs),
      instructions_(instructions),
      forecasts_(network_->forecasts(inputs)),
      pairs_(inputs.opposite.size()),
      entries_(most_plies + 1),
      sums_(2 * entries_.size() * network_->hidden) {
  const auto hidden = static_cast<std::uint32_t>(network_->hidden);
  for (std::uint32_t row = 0; row < pairs_.size(); ++row) {
    const Row opposite = inputs.opposite[row];
    pairs_[row] = {row * hidden, opposite * hidden};
    for (int bucket = 0; bucket < buckets; ++bucket) {
      pairs_[row].lead[bucket] =
          static_cast<std::int16_t>(network_->linear[row][bucket] - network_->linear[opposite][bucket]);
    }
  }
}

Accumulators::Output Accumulators::evaluate(const Reading& reading, Color mover,
                                            std::span<const Placement> placements) {
  return simd::run<Kernel>(instructions_, *this, reading, mover, placements);
}

}  // namespace gambeta::network
