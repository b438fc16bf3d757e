#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <limits>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace gambeta {

/// An opening and an ending value in centipawns, packed so that one addition serves both.
class Tapered {
 public:
  constexpr Tapered() = default;
  constexpr Tapered(int opening, int ending) : packed_(ending * (std::int64_t{1} << 32) + opening) {}

  constexpr int opening() const { return static_cast<std::int32_t>(packed_); }
  constexpr int ending() const { return static_cast<std::int32_t>((packed_ + (std::int64_t{1} << 31)) >> 32); }

  constexpr Tapered& operator+=(Tapered other) { return *this = *this + other; }
  constexpr Tapered operator+(Tapered other) const { return Tapered(packed_ + other.packed_); }
  constexpr Tapered operator-(Tapered other) const { return Tapered(packed_ - other.packed_); }
  constexpr Tapered operator*(std::int64_t count) const { return Tapered(packed_ * count); }
  constexpr bool operator==(const Tapered&) const = default;

 private:
  constexpr explicit Tapered(std::int64_t packed) : packed_(packed) {}

  std::int64_t packed_ = 0;
};

/// A run of weights with one meaning, such as a knight's worth by its number of moves.
struct WeightGroup {
  enum class Use : std::uint8_t {
    linear,
    danger,  ///< Summed for each side and passed through `danger_value`.
    fixed,   ///< Linear, and left alone by the tuner.
  };

  std::string_view term;  ///< The name under which `eval` shows it.
  std::string_view name;  ///< Its name in a weights file.
  int first = 0;
  int size = 1;
  Use use = Use::linear;
  /// More than one for a table with a row for each kind of piece.
  int rows = 1;
  /// Its columns are the board's ranks or files.
  bool is_by_line = false;

  constexpr int end() const { return first + size; }
  constexpr int columns() const { return size / rows; }
  /// The group that follows this one.
  constexpr WeightGroup then(std::string_view next_term, std::string_view next_name, int next_size = 1,
                             Use next_use = Use::linear) const {
    return {next_term, next_name, end(), next_size, next_use};
  }
};

/// How a search's score turns into results. The chance of a win is the logistic function of
/// (score - margin) / spread, that of a loss is the same for the other side, and the rest are draws.
struct Odds {
  int margin = 100;
  int spread = 250;

  double win(int score) const { return 1 / (1 + std::exp(static_cast<double>(margin - score) / spread)); }
  /// The share of a point that a side may expect.
  double points(int score) const { return (1 + win(score) - win(-score)) / 2; }
};

/// A game's evaluation weights.
struct Weights {
  /// Those that the game has any use for.
  std::vector<WeightGroup> groups;
  std::vector<Tapered> values;
  Odds odds = {};
  /// How many rows of a table by kind the game fills.
  int kinds = std::numeric_limits<int>::max();

  /// Reads the groups of a weights file, and takes them on trust. One that is left out is zero. Throws InputError.
  static Weights read(std::span<const WeightGroup> groups, std::string_view text);
  std::string write_groups() const;

  int written_size(const WeightGroup& group) const { return std::min(group.rows, kinds) * group.columns(); }
  /// Null if there is none.
  const WeightGroup* group_named(std::string_view name) const;
  const WeightGroup& group_of(int weight) const;
  /// The terms' names, each once, in the order of their groups.
  std::vector<std::string_view> terms() const;
  /// A copy with these terms set to zero.
  Weights without(const std::vector<std::string>& terms) const;
};

}  // namespace gambeta
