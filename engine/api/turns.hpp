#pragma once

#include <string_view>
#include <vector>

#include "engine/records/typed_move.hpp"
#include "variants/any_game.hpp"

// The ways to finish a turn of which some steps have been made by hand.
namespace gambeta::api {

struct Completion {
  Move move{};
  std::vector<Step> steps;  ///< The whole turn, starting with the steps that were made.
};

/// Each move that can still be made, by its fewest steps. Throws InputError if there is none.
std::vector<Completion> completions(const AnyGame& game, const std::vector<Step>& made);

/// Reads either the squares that are still to come, as in "g7:g9", or a whole turn that the steps made can lead to.
/// Throws InputError.
Move read_rest_of_turn(const AnyGame& game, const std::vector<Step>& made, std::string_view text,
                       records::Letters letters);

}  // namespace gambeta::api
