#include "variants/royal/evaluation/inputs.hpp"

#include "variants/board/text.hpp"
#include "variants/royal/evaluation/powers.hpp"
#include "variants/royal/evaluation/terms.hpp"

// A network's inputs: each piece on its square, and what the game's powers do to the pieces.
namespace gambeta::royal {
namespace {

using network::Label;

constexpr int most_checks_told = 5;

/// A smaller board lacks the middle files and ranks of a larger, so that what lies near an edge keeps its number.
constexpr std::uint8_t stretched(int line, int lines, int most) {
  return 2 * line < lines ? line : line + most - lines;
}

bool is_by_rank(InputGroup group) {
  return group == InputGroup::shielded || group == InputGroup::open_to_enemy || group == InputGroup::open_to_friends;
}

/// How many inputs each piece has in a group.
int width_of(const Ruleset& rules, InputGroup group) {
  if (is_by_rank(group)) return rules.ranks;
  switch (group) {
    case InputGroup::placement: return rules.files * rules.ranks;
    case InputGroup::held: return holds.size();
    case InputGroup::checks: return most_checks_told;
    default: return 1;
  }
}

void add_group(Ruleset& rules, InputGroup group, network::Inputs& inputs) {
  const int width = width_of(rules, group);
  for (const bool is_own : {true, false}) {
    for (const Kind kind : group == InputGroup::checks ? std::vector{Kind::king} : rules.kinds) {
      for (const Color viewer : both_colors) {
        rules.first_input[group][viewer][make_piece(is_own ? viewer : ~viewer, kind)] = inputs.labels.size();
      }
      const char letter = group == InputGroup::checks ? 'K' : rules.letter(kind);
      for (int at = 0; at < width; ++at) {
        Label& label =
            inputs.labels.emplace_back(Label{static_cast<std::uint8_t>(group), is_own ? letter : lower_case(letter)});
        if (group == InputGroup::placement) {
          label.x = stretched(at % rules.files, rules.files, max_files);
          label.y = stretched(at / rules.files, rules.ranks, max_ranks);
        } else if (is_by_rank(group)) {
          label.y = stretched(at, rules.ranks, max_ranks);
        } else {
          label.x = at;
        }
      }
    }
  }
}

std::vector<network::Inputs::Factor> factors_of(Label label) {
  const int piece = label.group * 128 + label.piece;
  if (static_cast<InputGroup>(label.group) != InputGroup::placement)
    return {{0, piece}, {1, label.group, is_upper(label.piece), label.x}};
  return {{0, piece},
          {2, piece, label.y},
          {3, piece, label.x},
          {4, piece, label.y / 2, label.x / 2},
          {5, piece, (label.y + 1) / 2, (label.x + 1) / 2}};
}

// Version 1 had room for 15 kinds on 10 x 10, and one mark for the shielded and those open to the enemy.
constexpr int first_kinds = 15;
constexpr int first_side = 10;
constexpr int first_marks = 2 * first_kinds * first_side * first_side;
constexpr int first_powers = first_marks + 2 * first_kinds * first_side;

int unlabelled_row(const Ruleset& rules, Label label) {
  const int kind = kind_number(rules.kind_with_letter(label.piece));
  if (kind < 0 || kind >= first_kinds || std::max(rules.files, rules.ranks) > first_side) return -1;
  const int piece = kind + (is_upper(label.piece) ? 0 : first_kinds);
  const auto line = [](int on_largest) {
    return 2 * on_largest < max_files ? on_largest : on_largest - (max_files - first_side);
  };
  switch (static_cast<InputGroup>(label.group)) {
    case InputGroup::placement: return (piece * first_side + line(label.y)) * first_side + line(label.x);
    case InputGroup::shielded:
    case InputGroup::open_to_enemy: return first_marks + piece * first_side + line(label.y);
    case InputGroup::power: return first_powers + piece;
    default: return -1;
  }
}

/// Against a bare king the mating terms do better, and between two lone pieces the knowledge of which can win.
bool is_left_to_terms(const Position& position) {
  const int white = position.army(Color::white).size();
  const int black = position.army(Color::black).size();
  if (std::min(white, black) > 2 || !position.rules().is_about_mate) return false;
  const Color stronger = white > black ? Color::white : Color::black;
  if (std::min(white, black) == 1) return position.army(stronger).officers.size() > 1;
  return white + black == 4 && position.count(Color::white, Kind::pawn) + position.count(Color::black, Kind::pawn) == 0;
}

}  // namespace

network::Inputs network_inputs(Ruleset& rules) {
  network::Inputs inputs;
  const auto add_part = [&](std::string_view term, bool is_in_game, std::initializer_list<InputGroup> groups) {
    if (!is_in_game) return;
    const auto first = static_cast<int>(inputs.labels.size());
    for (const InputGroup group : groups) add_group(rules, group, inputs);
    inputs.parts.push_back({term, first, static_cast<int>(inputs.labels.size())});
  };
  add_group(rules, InputGroup::placement, inputs);
  add_part("shields", !rules.givers[Aura::shield].empty(), {InputGroup::shielded});
  add_part("transparency", !rules.givers[Aura::transparency].empty(),
           {InputGroup::open_to_enemy, InputGroup::open_to_friends});
  add_part("imitation", !rules.imitators.empty(), {InputGroup::power});
  add_part("holds", !rules.holders.empty(), {InputGroup::held});
  add_part("checks", rules.checks_to_give[Color::white] != 0, {InputGroup::checks});

  inputs.first_row = rules.first_input[InputGroup::placement];
  for (const Color viewer : both_colors) {
    for (const Square square : rules.squares) {
      const int first = rules.relative_rank(viewer, square) * rules.files;
      inputs.square_row[viewer][0][square] = first + file_of(square);
      inputs.square_row[viewer][1][square] = first + rules.files - 1 - file_of(square);
    }
  }
  inputs.factors = factors_of;
  inputs.worth = [&rules](Label label, const Weights& weights) {
    if (static_cast<InputGroup>(label.group) != InputGroup::placement) return 0;
    const Tapered value = weights.values[weight::material.first + kind_number(rules.kind_with_letter(label.piece))];
    return (value.opening() + value.ending()) / (is_upper(label.piece) ? 2 : -2);
  };
  inputs.unlabelled_row = [&rules](Label label) { return unlabelled_row(rules, label); };
  inputs.unlabelled_rows = first_powers + 2 * first_kinds;
  return inputs;
}

[[gnu::flatten]] bool Position::read_inputs(network::Reading& reading) const {
  if (is_left_to_terms(*this)) return false;
  const Ruleset& rules = *rules_;
  reading.bucket = rules.bucket_of_men[army(Color::white).size() + army(Color::black).size()];
  for (const Color color : both_colors) {
    // Each side sees its king on the left.
    const int from_centre = has_king_[color] ? 2 * file_of(king(color)) - (rules.files - 1) : 0;
    reading.mirrored[color] = from_centre > 0 || (from_centre == 0 && rules.is_turned && color == Color::black);
    reading.passing[color].clear();
  }
  if (tier_ == Tier::plain) return true;

  const auto add = [&](InputGroup group, Piece piece, int for_white, int for_black) {
    reading.passing[Color::white].add(rules.first_input[group][Color::white][piece] + for_white);
    reading.passing[Color::black].add(rules.first_input[group][Color::black][piece] + for_black);
  };
  const auto add_by_rank = [&](InputGroup group, Square square) {
    add(group, board_[square], rank_of(square), rules.ranks - 1 - rank_of(square));
  };
  for (const Color color : both_colors) {
    for_each_in_aura(*this, Aura::shield, color, [&](Square square) {
      if (belongs_to(board_[square], color)) add_by_rank(InputGroup::shielded, square);
    });
    for_each_in_aura(*this, Aura::transparency, color, [&](Square square) {
      add_by_rank(belongs_to(board_[square], color) ? InputGroup::open_to_friends : InputGroup::open_to_enemy, square);
    });
    if (has_any(color, rules.imitators) && power(color) != Kind::none)
      add(InputGroup::power, make_piece(color, power(color)), 0, 0);
    if (tier_ != Tier::full) continue;
    for_each_held(*this, color, [&](Square square, Aura hold) {
      add(InputGroup::held, board_[square], hold == Aura::pacify, hold == Aura::pacify);
    });
    if (const int left = std::min(checks_left(color), most_checks_told); left > 0) {
      add(InputGroup::checks, make_piece(color, Kind::king), left - 1, left - 1);
    }
  }
  return true;
}

Placement* Position::list_placements(Placement* out) const {
  for (const Army& men : armies_.items) {
    for (const SquareList* list : {&men.pawns, &men.officers}) {
      for (const Square square : *list) *out++ = {board_[square], square};
    }
  }
  return out;
}

}  // namespace gambeta::royal
