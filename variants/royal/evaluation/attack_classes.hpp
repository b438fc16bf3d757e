#pragma once

#include <bit>

#include "variants/royal/movement.hpp"

namespace gambeta::royal {

struct Ruleset;

/// How the cheapest attacker of a piece compares with it.
enum class Assailant : std::uint8_t { none, pawn, lesser, equal, greater, king };

/// A square's attackers are a byte of flags, one for each class, the cheapest first. The pawn and the king have their
/// own, and the other kinds share six.
struct AttackClasses {
  static constexpr int count = 8;
  static constexpr std::uint8_t pawn = 1;
  static constexpr std::uint8_t king = 0x80;

  /// The classes that could attack so far away: by a leap, and along a clear line.
  struct Ways {
    ByOffset<std::uint8_t> leaps;
    ByOffset<std::uint8_t> rays;
  };

  AttackClasses() = default;
  /// The pieces must have their values.
  explicit AttackClasses(const Ruleset& rules);

  Assailant cheapest(unsigned flags, Kind victim) const {
    return assailants[victim][std::countr_zero(flags | 1U << count)];
  }

  /// Calls `visit` with the dearest kind of each of these classes.
  template <class Visitor>
  void for_each(unsigned flags, Visitor visit) const {
    for (; flags != 0; flags &= flags - 1) visit(kinds[std::countr_zero(flags)]);
  }

  /// 0 for a kind that never captures.
  ByKind<std::uint8_t> flag;
  std::array<Kind, count> kinds{};
  /// The king and the likes of a queen, which make poor defenders.
  std::uint8_t dear = king;
  /// The kinds whose moves are not their captures, as an imitator's seldom are.
  Kinds divergent;
  /// Those that would gain by taking a piece of each kind, even were it defended.
  ByKind<std::uint8_t> lesser;
  ByKind<std::array<Assailant, count + 1>> assailants;
  /// From an imitator of each side, with each power.
  ByColor<Ways> imitation;
  /// From a king, to the squares on which each side's officers would check it.
  ByColor<Ways> checks;
};

}  // namespace gambeta::royal
