#pragma once

#include <array>
#include <cstdint>

#include "variants/board/square.hpp"

namespace gambeta {

/// One turn of any game, in 24 bits: two squares and a byte whose meaning the game chooses. All zeros is no move.
class Move {
 public:
  /// Leaves the value unset, so that a move list costs nothing to create. `Move{}` is no move.
  Move() = default;
  constexpr Move(Square from, Square to, std::uint8_t detail = 0)
      : bits_(static_cast<std::uint32_t>(to) | static_cast<std::uint32_t>(from) << 8U |
              static_cast<std::uint32_t>(detail) << 16U) {}

  static constexpr Move from_bits(std::uint32_t bits) { return Move(bits); }

  constexpr Square to() const { return static_cast<Square>(bits_ & 0xFFU); }
  constexpr Square from() const { return static_cast<Square>(bits_ >> 8U & 0xFFU); }
  constexpr std::uint8_t detail() const { return static_cast<std::uint8_t>(bits_ >> 16U); }
  constexpr std::uint32_t bits() const { return bits_; }

  constexpr explicit operator bool() const { return bits_ != 0; }
  constexpr bool operator==(const Move&) const = default;

 private:
  constexpr explicit Move(std::uint32_t bits) : bits_(bits) {}

  std::uint32_t bits_;
};

/// Generators write moves through a bare pointer and may scribble this far past the last one, to avoid branches.
inline constexpr int move_buffer_slack = 16;

template <int MaxMoves>
using MoveBuffer = std::array<Move, MaxMoves + move_buffer_slack>;

}  // namespace gambeta
