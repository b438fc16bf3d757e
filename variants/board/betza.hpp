#pragma once

#include <compare>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace gambeta {

/// One direction of a piece's movement, as White sees the board.
struct Stride {
  enum class Mode : std::uint8_t {
    plain,
    lame,         ///< Blocked by a piece on the square halfway.
    cannon,       ///< Jumps exactly one piece, and goes on as far as it likes.
    grasshopper,  ///< Jumps exactly one piece, and lands just behind it.
  };
  static constexpr int unlimited = 11;

  int files = 0;  ///< To the right.
  int ranks = 0;  ///< Forward.
  int range = 1;  ///< The most leaps in a row.
  Mode mode = Mode::plain;
  bool moves = true;
  bool captures = true;
  bool initial = false;     ///< Only from the side's double-step region.
  bool en_passant = false;  ///< Marked with `e`.

  auto operator<=>(const Stride&) const = default;
};

inline constexpr std::size_t max_betza_length = 100;

/// The strides that Betza notation describes, sorted and each once. Throws InputError.
std::vector<Stride> read_betza(std::string_view betza);

/// The same piece in a spelling that reads one way only: a doubled direction gets a part of its own. With `forgiving`,
/// a modifier that comes twice is written once. Throws InputError.
std::string plain_betza(std::string_view betza, bool forgiving);

}  // namespace gambeta
