#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "variants/network/inputs.hpp"
#include "variants/network/simd.hpp"

namespace gambeta {
struct Variant;
}

namespace gambeta::network {

/// The hidden units are a multiple of this.
inline constexpr int lanes = 32;
inline constexpr int max_hidden = 256;
/// What a hidden unit's 1 and an output weight's 1 are stored as, and the centipawns of an output of 1.
inline constexpr int hidden_unit = 255;
inline constexpr int output_unit = 64;
inline constexpr int output_centipawns = 200;
/// An output weight times an activation then fits in 16 bits, and a view's sum in 32.
inline constexpr int max_output_weight = 127;
inline constexpr std::string_view magic = "GAMBETAN";
inline constexpr std::size_t max_file_bytes = 8 << 20;

using ByBucket = std::array<std::int16_t, buckets>;

/// One hidden layer for each side's view with a squared clipped activation, and beside it a linear path from the inputs
/// straight to the output. It never changes.
struct Network {
  std::string game;
  std::uint64_t digest = 0;
  /// The weights file of the terms that it corrects. Empty if it stands alone.
  std::string terms;
  int hidden = 0;
  /// Empty in a network of format version 1.
  std::vector<Label> labels;
  /// A row of `hidden` weights for each input.
  simd::AlignedVector<std::int16_t> input_weights;
  /// For each input, centipawns for the viewer. The two views' sums are averaged.
  std::vector<ByBucket> linear;
  simd::AlignedVector<std::int16_t> biases;
  /// For each bucket, for the view of the side to move and then for the other.
  simd::AlignedVector<std::int16_t> output_weights;
  /// In centipawns.
  ByBucket output_bias{};

  /// Throws InputError.
  static Network read(std::string_view bytes);
  std::string write() const;

  bool stands_alone() const { return terms.empty(); }
  /// Whether it gives a Forecast, rather than centipawns.
  bool forecasts(const Inputs& inputs) const { return stands_alone() && inputs.are_for_forecasts(); }

  /// Marks weights with this game's inputs as made for it, on top of any `corrected` terms.
  void name_for(const Variant& variant, const Weights* corrected);
  /// Throws InputError unless it was made for this game.
  void check_fits(const Variant& variant) const;

  /// With the rows of these inputs, in their order. Those that it has nothing for get only their first guess. Throws
  /// InputError if it has nothing for any.
  Network with_inputs(const Variant& variant) const;
};

}  // namespace gambeta::network
