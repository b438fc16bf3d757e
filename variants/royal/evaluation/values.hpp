#pragma once

#include "variants/royal/ruleset.hpp"

// What a game's pieces are likely to be worth, judged from their moves and the board before any game is played.
namespace gambeta::royal {

/// Sets the ruleset's values, mobilities and lone maters. Its movements must be compiled.
void derive_values(Ruleset& rules, const Definition& definition);

/// The evaluation's weights for a game that has not been tuned.
Weights derive_weights(const Ruleset& rules);

}  // namespace gambeta::royal
