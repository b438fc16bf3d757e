#include "variants/network/accumulators.hpp"

#include <algorithm>
#include <bit>

#include "variants/network/forecast.hpp"

namespace gambeta::network {
namespace {

constexpr int usual_hidden = 64;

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

/// The compiler knows the second loop for a dot product, and has an instruction for it.
template <class Sums>
[[gnu::always_inline]] inline int weigh(const Sums& sums, const std::int16_t* weights) {
  alignas(simd::widest) std::array<std::int16_t, Sums::units> active;
  alignas(simd::widest) std::array<std::int16_t, Sums::units> weighed;
  sums.store(active.data());
#pragma GCC unroll 1
  for (std::size_t unit = 0; unit < Sums::units; ++unit) {
    active[unit] = std::min<std::int16_t>(std::max<std::int16_t>(active[unit], 0), hidden_unit);
    weighed[unit] = static_cast<std::int16_t>(active[unit] * weights[unit]);
  }
  int total = 0;
#pragma GCC unroll 1
  for (std::size_t unit = 0; unit < Sums::units; ++unit) total += weighed[unit] * active[unit];
  return total;
}

using Linear = simd::VectorOf<int, buckets * sizeof(int)>::Type;
using ShortLinear = simd::VectorOf<std::int16_t, sizeof(ByBucket)>::Type;

[[gnu::always_inline]] inline Linear linear_of(const Network& network, Row row) {
  return __builtin_convertvector(std::bit_cast<ShortLinear>(network.linear[row]), Linear);
}

}  // namespace

struct Accumulators::Kernel {
  /// The work on one block of the hidden units, which starts at `first` in each row of so many.
  template <class Sums>
  struct Pass {
    Accumulators& self;
    const Reading& reading;
    std::span<const Placement> placements;
    std::size_t first;
    std::size_t hidden;
    const Network& network = *self.network_;
    const std::int16_t* weights = &network.input_weights[first];

    [[gnu::always_inline]] std::int16_t* stored(int entry, Color side) const {
      return &self.sums_[(2 * entry + static_cast<int>(side)) * hidden + first];
    }

    /// Brings the entries up to date from the one that is `fit`, or else the last one from the placements.
    [[gnu::always_inline]] Sums catch_up(Color side, int fit) const {
      Sums sums(fit < 0 ? &network.biases[first] : stored(fit, side));
      Linear linear = fit < 0 ? Linear{} : std::bit_cast<Linear>(self.entries_[fit].linear[side]);
      const auto add = [&](Placement placed) {
        const Row row = self.inputs_.row(side, reading.mirrored[side], placed);
        sums.add(weights + row * hidden);
        linear += linear_of(network, row);
      };
      const auto subtract = [&](Placement placed) {
        const Row row = self.inputs_.row(side, reading.mirrored[side], placed);
        sums.subtract(weights + row * hidden);
        linear -= linear_of(network, row);
      };
      for (int at = fit < 0 ? self.top_ : fit + 1; at <= self.top_; ++at) {
        Entry& entry = self.entries_[at];
        if (const auto& [lifted, dropped] = entry.change; fit < 0) {
          for (const Placement placed : placements) add(placed);
        } else {
          add(dropped[0]);
          subtract(lifted[0]);
          if (lifted[1].piece != Piece::none) subtract(lifted[1]);
          if (dropped[1].piece != Piece::none) add(dropped[1]);
        }
        sums.store(stored(at, side));
        entry.linear[side] = std::bit_cast<std::array<int, buckets>>(linear);
        entry.views[side] = view_in(side, reading);
      }
      return sums;
    }
  };

  /// `Hidden` is the number of hidden units, or 0 for any.
  template <class Sums, std::size_t Hidden>
  [[gnu::always_inline]] static Output run_in_blocks(Accumulators& self, const Reading& reading, Color mover,
                                                     std::span<const Placement> placements) {
    const Network& network = *self.network_;
    const std::size_t hidden = Hidden != 0 ? Hidden : network.hidden;
    const ByColor<int> fits{{self.last_fit(Color::white, reading), self.last_fit(Color::black, reading)}};
    const Pair* const pairs = self.pairs_.data();
    Units<sizeof(ByBucket)> passing_lead{};
    // For the position's bucket and a forecast's second.
    std::array<ByColor<int>, 2> totals{};
    for (std::size_t first = 0; first < hidden; first += Sums::units) {
      const Pass<Sums> pass{self, reading, placements, first, hidden};
      Sums white = pass.catch_up(Color::white, fits[Color::white]);
      Sums black = pass.catch_up(Color::black, fits[Color::black]);
      passing_lead = Units<sizeof(ByBucket)>{};
      for (const Row row : reading.passing.rows()) {
        white.add(pass.weights + row * hidden);
        black.add(pass.weights + pairs[row].opposite);
        passing_lead += std::bit_cast<Units<sizeof(ByBucket)>>(pairs[row].lead);
      }
      for (int output = 0; output < (self.forecasts_ ? 2 : 1); ++output) {
        const std::int16_t* const weights =
            &network.output_weights[2 * hidden * (output == 0 ? reading.bucket : conceding_bucket) + first];
        totals[output][Color::white] += weigh(white, weights + (mover == Color::white ? 0 : hidden));
        totals[output][Color::black] += weigh(black, weights + (mover == Color::white ? hidden : 0));
      }
    }

    const auto leads = std::bit_cast<ByBucket>(passing_lead);
    const auto output_of = [&](ByColor<int> total, std::size_t bucket) {
      const std::int64_t sum = total[Color::white] / hidden_unit + total[Color::black] / hidden_unit;
      return static_cast<int>(sum * output_centipawns / (std::int64_t{hidden_unit} * output_unit)) +
             network.output_bias[bucket] + (mover == Color::white ? leads[bucket] : -leads[bucket]) / 2;
    };
    const auto& linear = self.entries_[self.top_].linear;
    return {output_of(totals[0], reading.bucket), (linear[mover][reading.bucket] - linear[~mover][reading.bucket]) / 2,
            self.forecasts_ ? output_of(totals[1], conceding_bucket) : 0};
  }

  /// In the widest blocks that fit, up to four vectors. The built-in networks' width has code of its own.
  template <int Bytes, int Count = 4>
  [[gnu::always_inline]] static Output run(Accumulators& self, const Reading& reading, Color mover,
                                           std::span<const Placement> placements) {
    using Sums = Block<Bytes, Count>;
    if constexpr (Sums::units > lanes) {
      if (self.network_->hidden % Sums::units != 0) return run<Bytes, Count / 2>(self, reading, mover, placements);
    }
    if constexpr (Sums::units == usual_hidden) {
      if (self.network_->hidden == usual_hidden)
        return run_in_blocks<Sums, usual_hidden>(self, reading, mover, placements);
    }
    return run_in_blocks<Sums, 0>(self, reading, mover, placements);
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
    pairs_[row] = {opposite * hidden};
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
