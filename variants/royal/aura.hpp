#pragma once

#include <array>

#include "variants/board/square.hpp"

namespace gambeta::royal {

/// What a piece does to those on the squares that it reaches.
enum class Aura : std::uint8_t {
  shield,        ///< Friends cannot be captured.
  transparency,  ///< Its side's other pieces pass through it, and through pieces of either colour.
  freeze,        ///< Enemies cannot move, capture or give check.
  pacify,        ///< Enemies cannot capture or give check.
};

inline constexpr std::array all_auras{Aura::shield, Aura::transparency, Aura::freeze, Aura::pacify};
/// These take only leaps, so they change only when their own piece moves.
inline constexpr std::array leaping_auras{Aura::shield, Aura::transparency};
/// These hold an enemy, and may ride, so any move may change them.
inline constexpr std::array holds{Aura::freeze, Aura::pacify};

template <class T>
using ByAura = EnumArray<Aura, T, all_auras.size()>;

/// For each aura and side, how many of that side's pieces reach each square.
using AuraCounts = ByAura<ByColor<BySquare<std::uint8_t>>>;

}  // namespace gambeta::royal
