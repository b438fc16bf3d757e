#pragma once

#include <array>
#include <compare>
#include <string>
#include <string_view>
#include <vector>

#include "variants/royal/ruleset.hpp"

namespace gambeta::tables {

using royal::Kind;

inline constexpr int max_men = 4;
/// Endings of this many men are solved when they are needed, and so need no file.
inline constexpr int max_built_in_men = 3;

/// What the tables must know of a game under its rule options.
struct TableRules {
  const royal::Ruleset& game;
  ByColor<std::vector<Kind>> promotions;
};

/// Some men, in the order of their table's index: pawns, kings, and the rest.
struct Ending {
  std::array<Piece, max_men> men{};
  int size = 0;
  /// Where both sides have an imitator, they can pass one power to and fro for ever, so each power has its own table.
  Kind shared_power = Kind::none;

  /// Keeps the men in order, and gives the place of the new one.
  int add(Piece piece);
  int pawns() const;
  bool has_imitator(const royal::Ruleset& game, Color color) const;
  /// With the colours swapped.
  Ending flipped() const;

  auto operator<=>(const Ending&) const = default;
};

/// Whether a game is plain enough: it is won by mate, and only pawns promote, and no piece acts from afar.
bool has_tables(const royal::Ruleset& game);

/// Such as "KQvKG". A shared power other than the king's follows a hyphen: "KJvKJ-N".
std::string ending_name(const TableRules& rules, const Ending& ending);
/// The tables that a name stands for: one, or one for each shared power. Throws InputError.
std::vector<Ending> read_ending(const TableRules& rules, std::string_view name);

/// The form that has the table: the ending itself or, where the sides' rules are alike, maybe `flipped`.
Ending canonical(const TableRules& rules, const Ending& ending);
/// The canonical endings that this one can lead to, each before any that leads to it, and last itself.
std::vector<Ending> with_successors(const TableRules& rules, const Ending& ending);

/// Every ending of three men, and every pawnless one of four that has a piece unknown to chess.
std::vector<Ending> survey_endings(const TableRules& rules);

/// The powers that a side's imitators can have from a move made within the ending. Without one, just Kind::none.
std::vector<Kind> powers_in(const TableRules& rules, const Ending& ending, Color color);

/// The reflections that change no value of an ending.
struct Symmetry {
  bool left_right;
  bool up_down;
  bool colors;  ///< Turning the board round and swapping the sides.
};
Symmetry symmetry_of(const TableRules& rules, const Ending& ending);

}  // namespace gambeta::tables
