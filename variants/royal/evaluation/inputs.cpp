#include "variants/royal/evaluation/inputs.hpp"

#include "variants/board/text.hpp"

namespace gambeta::royal {
namespace {

using network::Label;

/// A smaller board lacks the middle files and ranks of a larger, so that what lies near an edge keeps its number.
constexpr std::uint8_t stretched(int line, int lines, int most) {
  return 2 * line < lines ? line : line + most - lines;
}

std::vector<Kind> owners_of(const Ruleset& rules, const InputGrid& grid) {
  using enum InputGrid::Owners;
  if (grid.owners == king) return {Kind::king};
  std::vector<Kind> kinds = rules.kinds;
  std::erase_if(kinds, [&](Kind kind) {
    return grid.owners == pawn ? kind != Kind::pawn
                               : grid.owners == officers && (kind == Kind::pawn || kind == Kind::king);
  });
  return kinds;
}

void add_grid(Ruleset& rules, const InputGrid& grid, network::Inputs& inputs) {
  const bool is_by_file = grid.width == InputGrid::by_line;
  const bool is_by_rank = grid.height == InputGrid::by_line;
  const int width = is_by_file ? rules.files : grid.width;
  const int height = is_by_rank ? rules.ranks : grid.height;
  const std::vector<Kind> kinds = owners_of(rules, grid);
  const int to_black = static_cast<int>(kinds.size()) * width * height;
  for (const Color color : both_colors) {
    for (const Kind kind : kinds) {
      const int first = rules.first_input[grid.group][make_piece(color, kind)] = inputs.labels.size();
      const char letter = grid.owners == InputGrid::Owners::king ? 'K' : rules.letter(kind);
      for (int y = 0; y < height; ++y) {
        for (int x = 0; x < width; ++x) {
          inputs.labels.push_back({static_cast<std::uint8_t>(grid.group),
                                   color == Color::white ? letter : lower_case(letter),
                                   stretched(x, width, is_by_file ? max_files : width),
                                   stretched(y, height, is_by_rank ? max_ranks : height)});
          inputs.opposite.push_back(first + (color == Color::white ? to_black : -to_black) +
                                    (is_by_rank ? height - 1 - y : y) * width + x);
        }
      }
    }
  }
}

std::vector<network::Inputs::Factor> factors_of(Label label) {
  const int piece = label.group * 128 + label.piece;
  if (static_cast<InputGroup>(label.group) != InputGroup::placement) {
    const int side = label.group * 2 + (is_upper(label.piece) ? 0 : 1);
    return {{2, piece, label.y}, {3, piece, label.x}, {1, side, label.x}, {6, side, label.y}};
  }
  return {{0, piece},
          {2, piece, label.y},
          {3, piece, label.x},
          {4, piece, label.y / 2, label.x / 2},
          {5, piece, (label.y + 1) / 2, (label.x + 1) / 2},
          {7, piece, (label.x + label.y) % 2}};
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

}  // namespace

network::Inputs network_inputs(Ruleset& rules, const Weights& weights) {
  network::Inputs inputs;
  const std::vector<std::string_view> terms = weights.terms();
  for (const InputGrid& grid : input_grids) {
    if (!grid.term.empty() && std::ranges::count(terms, grid.term) == 0) continue;
    const auto first = static_cast<int>(inputs.labels.size());
    add_grid(rules, grid, inputs);
    if (grid.term.empty()) continue;
    if (inputs.parts.empty() || inputs.parts.back().term != grid.term)
      inputs.parts.push_back({grid.term, first, first});
    inputs.parts.back().end = static_cast<int>(inputs.labels.size());
  }

  for (const Color viewer : both_colors) {
    for (const Kind kind : rules.kinds) {
      for (const Color color : both_colors) {
        inputs.first_row[viewer][make_piece(color, kind)] =
            rules.first_input[InputGroup::placement][make_piece(color == viewer ? Color::white : Color::black, kind)];
      }
    }
    for (const Square square : rules.squares) {
      const int first = rules.relative_rank(viewer, square) * rules.files;
      inputs.square_row[viewer][0][square] = first + file_of(square);
      inputs.square_row[viewer][1][square] = first + rules.files - 1 - file_of(square);
    }
  }
  inputs.factors = factors_of;
  inputs.worth = [&rules](Label label, const Weights& by) {
    if (static_cast<InputGroup>(label.group) != InputGroup::placement) return 0;
    const Tapered value = by.values[weight::material.first + kind_number(rules.kind_with_letter(label.piece))];
    return (value.opening() + value.ending()) / (is_upper(label.piece) ? 2 : -2);
  };
  inputs.unlabelled_row = [&rules](Label label) { return unlabelled_row(rules, label); };
  inputs.unlabelled_rows = first_powers + 2 * first_kinds;
  return inputs;
}

}  // namespace gambeta::royal
