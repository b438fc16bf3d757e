#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <vector>

#include "variants/board/color.hpp"

// A small efficiently updatable neural network (NNUE), whose output is added to the named terms.
namespace gambeta::network {

inline constexpr int slots = 256;
inline constexpr int codes = 32;

/// What a network is told of a position: a small code for each slot, such as the piece on each square. Positions a few
/// moves apart differ in few slots, so the accumulators need only those.
struct Cells {
  alignas(32) std::array<std::uint8_t, slots> code{};
  /// Whether each side's view is reflected from left to right.
  ByColor<bool> mirrored;
};

/// Which input a code in a slot switches on, in one side's view. The engine and the trainer share it.
struct Inputs {
  static constexpr int none = -1;

  /// Any numbers that name a set of inputs.
  using Factor = std::array<int, 4>;

  int count = 0;
  std::function<int(Color side, bool mirrored, int slot, int code)> number;
  /// The sets of like inputs that one belongs to, such as the knights on any square of a rank. What training learns of
  /// one member, it partly lends to the rest.
  std::function<std::vector<Factor>(int input)> factors;
};

/// `Inputs::number` as a table. A row is an input's number plus one, and row 0 stands for no input.
class RowTable {
 public:
  static constexpr int views = 4;
  static constexpr int view_of(Color side, bool mirrored) { return 2 * static_cast<int>(side) + (mirrored ? 1 : 0); }

  explicit RowTable(const Inputs& inputs) : rows_(std::size_t{views} * slots * codes) {
    for (std::size_t at = 0; at < rows_.size(); ++at) {
      const auto view = static_cast<int>(at / codes / slots);
      const int code = static_cast<int>(at % codes);
      if (code != 0)
        rows_[at] =
            1 + inputs.number(static_cast<Color>(view / 2), view % 2 != 0, static_cast<int>(at / codes % slots), code);
    }
  }

  std::uint16_t row(int view, int slot, unsigned code) const {
    return rows_[(view * slots + slot) * codes + code % codes];
  }

 private:
  std::vector<std::uint16_t> rows_;
};

}  // namespace gambeta::network
