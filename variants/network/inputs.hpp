#pragma once

#include <algorithm>
#include <array>
#include <cassert>
#include <compare>
#include <cstdint>
#include <cstdlib>
#include <functional>
#include <span>
#include <string_view>
#include <vector>

#include "variants/board/placement.hpp"
#include "variants/board/weights.hpp"

// An efficiently updatable neural network (NNUE). Each side has a view of the position, in which some inputs are on.
namespace gambeta::network {

/// An input's place among its game's.
using Row = std::uint16_t;

/// The network has this many sets of output weights, and the position chooses one.
inline constexpr int buckets = 4;
inline constexpr int max_placements = 2 * 64;

/// What an input stands for, in terms that related games share. A network's file holds one for each row.
struct Label {
  std::uint8_t group = 0;
  /// A piece's letter: in upper case for the viewer's own.
  char piece = 0;
  std::uint8_t x = 0;
  std::uint8_t y = 0;

  auto operator<=>(const Label&) const = default;
};

/// The inputs that no accumulator keeps, because they are few or change wholesale. They are listed as White sees them.
class Passing {
 public:
  /// More than a full board has.
  static constexpr unsigned capacity = 1536;

  void clear() { size_ = 0; }
  /// Without a branch.
  void add(int row, bool is_on = true) {
    assert(size_ < capacity);
    rows_[size_] = static_cast<Row>(row);
    size_ += static_cast<unsigned>(is_on);
  }
  std::span<const Row> rows() const { return {rows_.data(), size_}; }
  void erase(int first, int end) {
    size_ = std::remove_if(rows_.begin(), rows_.begin() + size_, [&](Row row) { return row >= first && row < end; }) -
            rows_.begin();
  }

 private:
  unsigned size_ = 0;
  std::array<Row, capacity> rows_;
};

/// What a network is told of a position, besides where the pieces stand.
struct Reading {
  /// Whether each side's view is reflected from left to right.
  ByColor<bool> mirrored;
  int bucket = 0;
  Passing passing;
};

/// A game's inputs. The engine and the trainer share it.
struct Inputs {
  /// Any numbers that name a set of inputs.
  using Factor = std::array<int, 4>;

  /// Passing inputs that `eval` shows, and `Switched Off` leaves out, as one term.
  struct Part {
    std::string_view term;
    int first;
    int end;
  };

  Row row(Color viewer, bool mirrored, Placement placed) const {
    return first_row[viewer][placed.piece] + square_row[viewer][mirrored ? 1 : 0][placed.square];
  }

  Row passing_row(Color viewer, Row row) const { return viewer == Color::white ? row : opposite[row]; }

  /// Whether a network that stands alone gives a Forecast, rather than centipawns.
  bool are_for_forecasts() const { return gap_row >= 0; }
  /// Tells a forecast by how many steps White is the better player.
  void add_gap(Reading& reading, int gap) const {
    for (int step = 0; step < std::abs(gap); ++step) reading.passing.add(gap_row + (gap > 0 ? 0 : 1));
  }

  std::vector<Label> labels;
  /// For each passing input, the one that Black then sees.
  std::vector<Row> opposite;
  std::vector<Part> parts;
  /// The input for each step by which the viewer is the better player. The next is for the worse. -1 if there is none.
  int gap_row = -1;
  /// Where the rows of each piece on each square start, and each square's place among them.
  ByColor<ByPiece<Row>> first_row;
  ByColor<std::array<BySquare<std::uint8_t>, 2>> square_row;
  /// The sets of like inputs that one belongs to, such as the knights on any square of a rank. What training learns of
  /// one member, it partly lends to the rest.
  std::function<std::vector<Factor>(Label)> factors;
  /// A first guess at what an input is worth to the viewer, in centipawns, by the terms' weights.
  std::function<int(Label, const Weights&)> worth;
  /// Format version 1 has no labels, but a fixed number of inputs. This gives an input's place among them, or -1.
  std::function<int(Label)> unlabelled_row;
  int unlabelled_rows = 0;
};

}  // namespace gambeta::network
