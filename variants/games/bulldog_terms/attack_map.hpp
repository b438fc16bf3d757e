#pragma once

#include <array>
#include <cstdint>
#include <span>

#include "variants/games/bulldog_terms/description.hpp"
#include "variants/royal/army.hpp"
#include "variants/royal/mailbox.hpp"

// Which squares a side attacks, and how freely its pieces move.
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

inline constexpr ByKind<std::uint8_t> attack_flag = [] {
  using namespace attacked_by;
  return ByKind<std::uint8_t>{{0, pawn, knight, bishop, rook, queen, king, guard, 0, 0, guard}};
}();

/// A square's worth to a mover is 1 if it is free, plus this if it is in the zone, so one sum gives both counts.
inline constexpr unsigned zone_worth = 64;

/// A piece to trace. With no flag it attacks nothing, and only its reach is counted.
struct alignas(8) Mover {
  Square square;
  Piece moves_as;  ///< A row of `traced_range`.
  std::uint8_t flag;
  std::uint16_t worth;  ///< Filled in by the tracer.

  /// Reached squares without its own pawns or king, and safe from enemy pawns.
  int free_squares() const { return static_cast<int>(worth % zone_worth); }
  /// Reached squares within one step of `AttackMap::zone_centre`.
  int zone_squares() const { return static_cast<int>(worth / zone_worth); }
};

/// An angel's row stands for every line, and so also for a joker with every power.
inline constexpr ByPiece<Range> traced_range = [] {
  ByPiece<Range> ranges = attack_range;
  for (const Color color : both_colors) ranges[make_piece(color, man::angel)] = every_line;
  return ranges;
}();

/// What a side's attacks come to when set against the opponent's.
struct Contest {
  std::uint8_t free_pawns;     ///< Pawns with a safe step.
  std::uint8_t push_threats;   ///< Those whose step would attack an officer.
  std::uint8_t loose_pawns;    ///< Enemy pawns attacked and undefended.
  std::uint8_t pressed_pawns;  ///< Enemy pawns attacked twice, with no pawn to defend them.
  std::uint8_t space;          ///< Empty squares on which it outnumbers the opponent.
  std::uint8_t weak_squares;   ///< In the zone, attacked and defended by the king or queen at most.
  std::uint8_t held_squares;   ///< In the zone, defended by a minor piece or guard.
  std::uint8_t safe_checks;    ///< The flags of the kinds that can give check and survive.
  std::uint8_t checks;

  bool operator==(const Contest&) const = default;
};

/// What a side's jokers could do with the powers that the opponent's moves would lend them.
struct Mimicry {
  std::uint8_t winning_powers;   ///< The flags of the kinds as which one would win material.
  std::uint8_t answered_checks;  ///< The flags of the kinds that one would capture as they gave check.
  std::uint8_t pawn_wards;       ///< Attacked pawns that only a joker defends.
  std::uint8_t officer_wards;
  std::uint8_t denied_squares;  ///< Empty squares on which an enemy piece would be lost to a joker alone.
  std::uint8_t zone_squares;    ///< Squares at its own king on which one would capture an attacker.

  bool operator==(const Mimicry&) const = default;
};

struct AttackMap {
  /// In all three, only the cells of the board's own ranks are written.
  alignas(32) std::array<std::uint8_t, mailbox_cells> flags;
  alignas(32) std::array<std::uint8_t, mailbox_cells> check_squares;  ///< The flags of the kinds that check from there.
  /// The flags of the kinds as which a joker would attack each square. Without a joker, this and `mimicry` are unset.
  alignas(32) std::array<std::uint8_t, mailbox_cells> mirror;
  /// A joker is traced twice: with its present power, and with every power.
  std::array<Mover, std::size_t{2} * royal::max_pieces_a_side> movers;
  int officer_count;
  int mover_count;
  Square enemy_king;
  Square zone_centre;
  Contest contest;
  Mimicry mimicry;

  /// With every power.
  std::span<const Mover> jokers() const { return {movers.data() + officer_count, movers.data() + mover_count}; }
  std::uint8_t operator[](Square square) const { return flags[static_cast<std::size_t>(square)]; }
};

struct AttackMaps {
  std::array<AttackMap, 2> sides;

  AttackMap& of(Color color) { return sides[static_cast<int>(color)]; }
  const AttackMap& of(Color color) const { return sides[static_cast<int>(color)]; }
};

struct Terrain {
  const Mailbox& board;
  const ByColor<BySquare<std::uint8_t>>& cover;  ///< Not zero next to an angel of that side.
  int ranks;
};

/// Fills in both maps from their movers, kings and zones.
using AttackTracer = void (*)(const Terrain& terrain, AttackMaps& maps);

void trace_attacks_portably(const Terrain& terrain, AttackMaps& maps);

/// The tracer with vector instructions, or null if this processor cannot run it.
AttackTracer vector_attack_tracer();

}  // namespace gambeta::bulldog
