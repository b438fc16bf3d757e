#pragma once

#include <algorithm>

#include "variants/network/simd.hpp"
#include "variants/royal/position.hpp"

namespace gambeta::royal {

/// A byte for each column of the mailbox.
struct alignas(16) FileBytes {
  static constexpr int first_column = first_cell % rank_stride;

  int operator[](int file) const { return columns[file + first_column]; }

  std::array<std::int8_t, rank_stride> columns;
};

/// Ranks are the side's own.
struct PawnFiles {
  /// The rank of a file's hindmost pawn where it has none. That of its foremost is then -1.
  static constexpr std::int8_t none = max_ranks + 1;

  FileBytes hindmost;
  FileBytes foremost;
  /// Not 0 where the foremost is a passed pawn.
  FileBytes passed;
  /// These count files.
  std::uint8_t isolated;
  std::uint8_t backward;
  std::uint8_t doubled;
};

/// The flags of a square as a place for an officer. Its file has none if the side has a pawn on it.
namespace post {
inline constexpr int half_open = 1;
inline constexpr int open = 2;
/// Far forward, where a pawn defends it and no enemy pawn can chase it.
inline constexpr int outpost = 4;
}  // namespace post

enum class Defence : std::uint8_t { none, outnumbered, enough, shielded };

/// What one side attacks, and what that comes to against the other's attacks. The zone is the enemy king's: three
/// squares by three, on the board.
struct SideSurvey {
  struct Reach {
    /// Squares with no piece of its own, that no enemy pawn guards. An imitator counts those of every power.
    std::uint8_t free;
    std::uint8_t zone_hits;
  };

  Defence defence(Square square) const { return static_cast<Defence>(defences[square]); }

  /// The flags of AttackClasses.
  CellBytes attackers;
  /// How many pieces attack each square. An imitator counts where it would take back with the captor's own power.
  CellBytes strength;
  /// The classes as which an imitator would attack each square.
  CellBytes imitation;
  /// These two are for the squares of the side's own pieces.
  CellBytes posts;
  CellBytes defences;
  /// In the order of the army's list.
  std::array<Reach, max_pieces_a_side> officers;
  PawnFiles pawns;

  std::uint8_t free_pawns;     ///< Pawns with a safe step.
  std::uint8_t push_threats;   ///< Those whose step would attack an officer.
  std::uint8_t supported;      ///< Pawns that a pawn defends.
  std::uint8_t phalanxes;      ///< Pairs of pawns side by side.
  std::uint8_t loose_pawns;    ///< Enemy pawns that are attacked and undefended.
  std::uint8_t pressed_pawns;  ///< Those that are attacked twice, and defended by no pawn.
  std::uint8_t space;          ///< Empty squares that it attacks twice, and the enemy once at most, with no pawn.
  std::uint8_t weak_squares;   ///< In the zone: attacked, and defended by none but dear pieces.
  std::uint8_t held_squares;   ///< In the zone: defended by a cheaper officer.
  std::uint8_t flights;        ///< The enemy king's safe steps.
  /// The classes that could check the enemy king, and those that would survive it.
  std::uint8_t checks;
  std::uint8_t safe_checks;
  /// The enemy classes that cannot move without giving an imitator the king, or else a good capture.
  std::uint8_t frozen_lenders;
  std::uint8_t deterred_lenders;
};

/// What the terms and the network both judge a position by.
struct Survey {
  explicit Survey(const Position& position, simd::Instructions instructions = simd::best_instructions());

  const SideSurvey& operator[](Color color) const { return sides[static_cast<int>(color)]; }

  std::array<SideSurvey, 2> sides;
};

/// The middle of a king's zone.
inline Square zone_centre(const Ruleset& rules, Square king) {
  return square_at(std::max(std::min(file_of(king), rules.files - 2), 1),
                   std::max(std::min(rank_of(king), rules.ranks - 2), 1));
}

}  // namespace gambeta::royal
