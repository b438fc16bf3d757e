#pragma once

#include <array>
#include <cstdint>

#include "variants/bulldog/army.hpp"
#include "variants/bulldog/mailbox.hpp"

// The one place with vector instructions: which squares a side attacks, and how freely its pieces move.
namespace gambeta::bulldog {

/// What attacks a square, as flags in its byte.
namespace attacked_by {
inline constexpr std::uint8_t pawn = 1;
inline constexpr std::uint8_t knight = 2;
inline constexpr std::uint8_t bishop = 4;
inline constexpr std::uint8_t guard = 8;
inline constexpr std::uint8_t rook = 16;
inline constexpr std::uint8_t queen = 32;
inline constexpr std::uint8_t king = 64;
inline constexpr std::uint8_t several = 128;
}  // namespace attacked_by

/// A piece to trace. With no flag it attacks nothing, and only its reach is counted.
struct Mover {
  const Range* range;
  Square square;
  std::uint8_t flag;
  // Filled in by the tracer:
  std::uint8_t free_squares;  ///< Reached squares without its own pawns or king, and safe from enemy pawns.
  std::uint8_t zone_squares;  ///< Reached squares within one step of `AttackMap::zone_centre`.
};

struct AttackMap {
  /// Only the cells of the board's own squares are written.
  alignas(32) std::array<std::uint8_t, mailbox_cells> flags;
  /// A joker is traced twice: with its present power, and with every power.
  std::array<Mover, std::size_t{2} * max_pieces_a_side> movers;
  int mover_count;
  Square zone_centre;

  std::uint8_t operator[](Square square) const { return flags[static_cast<std::size_t>(square)]; }
};

/// Fills in `map` from its movers and zone, and the side's pawns.
using AttackTracer = void (*)(const Mailbox& board, int ranks, Color side, AttackMap& map);

void trace_attacks_portably(const Mailbox& board, int ranks, Color side, AttackMap& map);

/// The AVX2 tracer, or null if this processor cannot run it.
AttackTracer vector_attack_tracer();

}  // namespace gambeta::bulldog
