#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace gambeta {
struct Variant;
}

namespace gambeta::network {

/// The hidden units are a multiple of this.
inline constexpr int lanes = 32;
inline constexpr int max_hidden = 128;
/// What a hidden unit's 1 and an output weight's 1 are stored as, and the centipawns of an output of 1.
inline constexpr int hidden_unit = 255;
inline constexpr int output_unit = 64;
inline constexpr int output_centipawns = 200;
/// An output weight times an activation then fits in 16 bits.
inline constexpr int max_output_weight = 127;
inline constexpr std::string_view magic = "GAMBETAN";
inline constexpr std::size_t max_file_bytes = 4 << 20;

/// One hidden layer for each side's view, a squared clipped activation, and one output. It never changes.
struct Network {
  std::string game;
  /// Of a game from a file, its definition's digest.
  std::uint64_t digest = 0;
  /// The weights of the terms that it was trained on top of, as a weights file.
  std::string terms;
  int inputs = 0;
  int hidden = 0;
  /// A row of `hidden` weights for each input, after a first row of zeros.
  std::vector<std::int16_t> input_weights;
  std::vector<std::int16_t> biases;
  /// For the view of the side to move, then for the other.
  std::vector<std::int16_t> output_weights;
  /// In centipawns.
  int output_bias = 0;

  /// Throws InputError.
  static Network read(std::string_view bytes);
  std::string write() const;
  /// Throws InputError unless it was made for this game.
  void check_fits(const Variant& variant) const;
};

}  // namespace gambeta::network
