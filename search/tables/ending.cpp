#include "search/tables/ending.hpp"

#include <algorithm>
#include <limits>
#include <span>

#include "variants/board/input_error.hpp"
#include "variants/board/text.hpp"

namespace gambeta::tables {
namespace {

using royal::color_of;
using royal::kind_of;
using royal::make_piece;

std::span<const Piece> men_of(const Ending& ending) {
  return {ending.men.data(), static_cast<std::size_t>(ending.size)};
}

Ending kings_and(const std::vector<Piece>& others) {
  Ending ending;
  for (const Color color : both_colors) ending.add(make_piece(color, Kind::king));
  for (const Piece piece : others) ending.add(piece);
  return ending;
}

bool shares_power(const TableRules& rules, const Ending& ending) {
  return ending.has_imitator(rules.game, Color::white) && ending.has_imitator(rules.game, Color::black);
}

Ending with_usual_power(const TableRules& rules, Ending ending) {
  ending.shared_power = shares_power(rules, ending) ? Kind::king : Kind::none;
  return ending;
}

/// The ending with one man taken off, or replaced.
Ending changed(const TableRules& rules, const Ending& ending, int place, Piece replacement = Piece::none) {
  Ending result;
  for (int index = 0; index < ending.size; ++index) {
    const Piece piece = index == place ? replacement : ending.men[index];
    if (piece != Piece::none) result.add(piece);
  }
  return with_usual_power(rules, result);
}

void add_with_successors(const TableRules& rules, const Ending& given, std::vector<Ending>& endings) {
  const Ending ending = canonical(rules, given);
  if (std::ranges::count(endings, ending) > 0) return;
  for (int place = 0; place < ending.size; ++place) {
    const Piece piece = ending.men[place];
    if (kind_of(piece) != Kind::king) add_with_successors(rules, changed(rules, ending, place), endings);
    if (kind_of(piece) != Kind::pawn) continue;
    for (const Kind kind : rules.promotions[color_of(piece)]) {
      Ending promoted = changed(rules, ending, place, make_piece(color_of(piece), kind));
      // A promotion to an imitator hands over the pawn's power.
      if (promoted.shared_power != Kind::none) promoted.shared_power = Kind::pawn;
      add_with_successors(rules, promoted, endings);
    }
  }
  if (ending != with_usual_power(rules, ending)) add_with_successors(rules, with_usual_power(rules, ending), endings);
  endings.push_back(ending);
}

/// A rough order of strength, so that the stronger side comes first in a name.
int strength(const royal::Ruleset& game, Kind kind) {
  if (kind == Kind::king) return std::numeric_limits<int>::max();
  if (kind == Kind::pawn) return 0;
  int squares = game.piece(kind).imitates ? 26 : 1;
  for (const Stride& stride : game.strides[kind]) {
    squares += std::min(stride.range, stride.files != 0 && stride.ranks != 0 ? 2 : 3) * (stride.captures ? 3 : 1);
  }
  return squares * royal::kind_codes + static_cast<int>(kind);
}

std::vector<Kind> army_of(const royal::Ruleset& game, const Ending& ending, Color color) {
  std::vector<Kind> army;
  for (const Piece piece : men_of(ending)) {
    if (color_of(piece) == color) army.push_back(kind_of(piece));
  }
  std::ranges::sort(army, std::greater<>(), [&](Kind kind) { return strength(game, kind); });
  return army;
}

}  // namespace

int Ending::add(Piece piece) {
  const auto order = [](Piece man) {
    return std::pair(kind_of(man) == Kind::pawn ? 0 : kind_of(man) == Kind::king ? 1 : 2, man);
  };
  int place = size++;
  for (; place > 0 && order(piece) < order(men[place - 1]); --place) men[place] = men[place - 1];
  men[place] = piece;
  return place;
}

int Ending::pawns() const { return static_cast<int>(std::ranges::count(men_of(*this), Kind::pawn, kind_of)); }

bool Ending::has_imitator(const royal::Ruleset& game, Color color) const {
  return std::ranges::any_of(men_of(*this),
                             [&](Piece man) { return color_of(man) == color && game.piece(kind_of(man)).imitates; });
}

Ending Ending::flipped() const {
  Ending other{.shared_power = shared_power};
  for (const Piece piece : men_of(*this)) other.add(make_piece(~color_of(piece), kind_of(piece)));
  return other;
}

bool has_tables(const royal::Ruleset& game) {
  // The solver counts a position's moves in a byte.
  constexpr int most_squares = 120;
  const auto reaches_neighbours = [&](royal::Aura aura) {
    return std::ranges::all_of(game.kinds, [&](Kind kind) {
      return !game.givers[aura].contains(kind) ||
             game.aura_reach[aura][make_piece(Color::white, kind)]->gait == royal::Gait::guard;
    });
  };
  return game.tier != royal::Tier::full && game.checkmate_value < 0 && game.files * game.ranks <= most_squares &&
         std::ranges::all_of(royal::leaping_auras, reaches_neighbours);
}

std::string ending_name(const TableRules& rules, const Ending& ending) {
  std::string name;
  for (const Color color : both_colors) {
    if (color == Color::black) name += 'v';
    for (const Kind kind : army_of(rules.game, ending, color)) name += rules.game.letter(kind);
  }
  if (ending != with_usual_power(rules, ending)) name += {'-', rules.game.letter(ending.shared_power)};
  return name;
}

std::vector<Ending> read_ending(const TableRules& rules, std::string_view name) {
  const royal::Ruleset& game = rules.game;
  const auto refuse = [&](const Message& cause) {
    return InputError(Message("tables.bad_ending", quote(name), cause));
  };
  const std::vector<std::string_view> parts = split(name, '-');
  std::string letters(parts.front());
  std::ranges::transform(letters, letters.begin(), [](char c) { return upper_case(c); });
  const char king = game.letter(Kind::king);
  const std::size_t second_king = letters.find(king, 1);
  if (!letters.starts_with(king) || std::ranges::count(letters, king) != 2 || parts.size() > 2) {
    throw refuse(Message("tables.ending_form"));
  }
  // The v between the armies may be left out.
  const std::size_t white_end = second_king > 1 && letters[second_king - 1] == 'V' ? second_king - 1 : second_king;
  if (white_end + letters.size() - second_king > max_men) throw refuse(Message("tables.too_many_men", max_men));
  Ending ending;
  for (std::size_t at = 0; at < letters.size(); ++at) {
    if (at >= white_end && at < second_king) continue;
    const Kind kind = game.kind_with_letter(letters[at]);
    if (kind == Kind::none)
      throw refuse(Message("definition.unknown_letter", quote(first_character(std::string_view(letters).substr(at)))));
    ending.add(make_piece(at < second_king ? Color::white : Color::black, kind));
  }

  std::vector<Ending> endings;
  if (parts.size() == 1 && !shares_power(rules, ending)) endings.push_back(canonical(rules, ending));
  for (const Kind power : game.kinds) {
    const bool is_named = parts.size() == 1 || equal_ignoring_case(parts[1], std::string{game.letter(power)});
    ending.shared_power = power;
    if (is_named && shares_power(rules, ending) && !game.piece(power).imitates)
      endings.push_back(canonical(rules, ending));
  }
  if (endings.empty()) throw refuse(Message("tables.ending_form"));
  return endings;
}

Ending canonical(const TableRules& rules, const Ending& ending) {
  const auto weight = [&](Color color) {
    std::vector<int> strengths{0};
    for (const Kind kind : army_of(rules.game, ending, color)) strengths.push_back(strength(rules.game, kind));
    strengths[0] = static_cast<int>(strengths.size());
    return strengths;
  };
  return weight(Color::white) < weight(Color::black) && symmetry_of(rules, ending).colors ? ending.flipped() : ending;
}

std::vector<Ending> with_successors(const TableRules& rules, const Ending& ending) {
  std::vector<Ending> endings;
  add_with_successors(rules, ending, endings);
  return endings;
}

std::vector<Ending> survey_endings(const TableRules& rules) {
  std::vector<Kind> kinds = rules.game.kinds;
  std::erase(kinds, Kind::king);
  std::ranges::sort(kinds, std::greater<>(), [&](Kind kind) { return strength(rules.game, kind); });
  std::vector<Ending> endings;
  const auto add = [&](const std::vector<Piece>& others) {
    const Ending ending = canonical(rules, with_usual_power(rules, kings_and(others)));
    if (std::ranges::count(endings, ending) == 0) endings.push_back(ending);
  };
  for (const Kind kind : kinds) add({make_piece(Color::white, kind)});
  std::erase(kinds, Kind::pawn);
  const auto is_orthodox = [&](Kind kind) { return !rules.game.piece(kind).figurine.empty(); };
  for (const Color color : both_colors) {
    for (const Kind first : kinds) {
      for (const Kind second : kinds) {
        if (!is_orthodox(first) || !is_orthodox(second))
          add({make_piece(Color::white, first), make_piece(color, second)});
      }
    }
  }
  return endings;
}

std::vector<Kind> powers_in(const TableRules& rules, const Ending& ending, Color color) {
  if (!ending.has_imitator(rules.game, color) || ending.shared_power != Kind::none) return {ending.shared_power};
  std::vector<Kind> powers = army_of(rules.game, ending, ~color);
  powers.erase(std::unique(powers.begin(), powers.end()), powers.end());
  return powers;
}

Symmetry symmetry_of(const TableRules& rules, const Ending& ending) {
  const royal::Ruleset& game = rules.game;
  // Every kind that can come to move here, or in the endings that follow.
  std::vector<Kind> kinds{ending.shared_power};
  for (const Piece piece : men_of(ending)) kinds.push_back(kind_of(piece));
  for (const Color color : both_colors) {
    if (ending.pawns() > 0) kinds.insert(kinds.end(), rules.promotions[color].begin(), rules.promotions[color].end());
  }
  // With an odd number of files or ranks, a position could be its own reflection, which would upset the solver's
  // counts.
  Symmetry symmetry{game.files % 2 == 0, game.ranks % 2 == 0, true};
  bool regions_matter = ending.pawns() > 0;
  for (const Kind kind : kinds) {
    const std::vector<Stride>& strides = game.strides[kind];
    for (const Stride& stride : strides) {
      const auto has_twin = [&](int Stride::*axis) {
        Stride twin = stride;
        twin.*axis = -(twin.*axis);
        return std::binary_search(strides.begin(), strides.end(), twin);
      };
      symmetry.left_right &= has_twin(&Stride::files);
      symmetry.up_down &= has_twin(&Stride::ranks);
      regions_matter |= stride.initial;
    }
  }
  if (!regions_matter) return symmetry;

  symmetry.up_down = false;
  symmetry.colors = std::ranges::is_permutation(rules.promotions[Color::white], rules.promotions[Color::black]);
  const auto regions = [&](Color color, int file, int rank) {
    return std::pair(game.sides[color].promotion_region[square_at(file, rank)],
                     game.sides[color].long_steps[square_at(file, rank)]);
  };
  for (int rank = 0; rank < game.ranks; ++rank) {
    for (int file = 0; file < game.files; ++file) {
      for (const Color color : both_colors) {
        symmetry.left_right &= regions(color, file, rank) == regions(color, game.files - 1 - file, rank);
        symmetry.colors &= regions(color, file, rank) == regions(~color, game.files - 1 - file, game.ranks - 1 - rank);
      }
    }
  }
  return symmetry;
}

}  // namespace gambeta::tables
