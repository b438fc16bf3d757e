#pragma once

#include "variants/royal/evaluation/pawns.hpp"

// A network's inputs: each piece on its square, what the survey finds, and what the game's powers do to the pieces.
// inputs.cpp lays them out, and reading.cpp says which are on.
namespace gambeta::royal {

/// In a group, each piece that it is for has a grid of inputs. Facts about a whole side belong to its pawn or its king.
struct InputGrid {
  enum class Owners : std::uint8_t { all, officers, pawn, king };
  /// As many as the board has.
  static constexpr int by_line = 0;

  InputGroup group;
  /// The name under which `eval` shows it.
  std::string_view term;
  Owners owners;
  int width = 1;
  int height = 1;
};

/// Those of one term follow each other.
inline constexpr auto input_grids = [] {
  using enum InputGroup;
  using enum InputGrid::Owners;
  return std::to_array<InputGrid>({
      {placement, "", all, InputGrid::by_line, InputGrid::by_line},
      {activity, "mobility", officers, weight::mobility_levels, 4},
      {room, "mobility", pawn, 9, 8},
      {threatened, "threats", officers, 6, 8},
      {pawns_threatened, "threats", pawn, 6, 6},
      {siege, "king safety", officers, 4, 4},
      {safe_check, "king safety", officers},
      {zone, "king safety", king, 7, 8},
      {king_lines, "king safety", king, 10, 6},
      {shelter, "king safety", king, 2 * (Shelter::farthest_own + 1), Shelter::farthest_enemy + 1},
      {weak_pawns, "pawn structure", pawn, 5, 12},
      {pawn_chains, "pawn structure", pawn, 6, 6},
      {passer, "passed pawns", pawn, weight::pawn_stages, 8},
      {passer_escort, "passed pawns", pawn, weight::pawn_stages, 7},
      {passer_chaser, "passed pawns", pawn, weight::pawn_stages, 8},
      {shielded, "shields", all, 1, InputGrid::by_line},
      {open_to_enemy, "transparency", all, 1, InputGrid::by_line},
      {open_to_friends, "transparency", all, 1, InputGrid::by_line},
      {power, "imitation", all},
      {lender, "imitation", all, 2},
      {held, "holds", all, holds.size()},
      {checks, "checks", king, 5},
  });
}();

constexpr InputGrid grid_of(InputGroup group) { return *std::ranges::find(input_grids, group, &InputGrid::group); }

/// Also fills in `first_input`. The ruleset must outlive the result.
network::Inputs network_inputs(Ruleset& rules, const Weights& weights);

}  // namespace gambeta::royal
