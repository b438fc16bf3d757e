#pragma once

#include "variants/royal/position.hpp"

// What is known of endings without any table.
namespace gambeta::royal {

/// How far the mating of a bare king has come.
struct MatingNet {
  int from_centre = 0;
  int closeness = 0;
  /// Bishop and knight must mate in a corner of that bishop's colour.
  int near_bishop_corner = 0;
};

MatingNet mating_net(const Position& position, Color hunter);

/// The `exchange_value` of each side's officers.
ByColor<int> forces_of(const Position& position);

inline constexpr int full_chances = 64;
/// With no more than this, an ending is all but drawn.
inline constexpr int slim_chances = 10;

/// How much of its lead the stronger side can expect to keep, out of `full_chances`.
int winning_chances(const Position& position, Color strong, const ByColor<int>& forces);

}  // namespace gambeta::royal
