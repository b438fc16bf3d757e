#pragma once

#include "variants/network/inputs.hpp"
#include "variants/royal/ruleset.hpp"

namespace gambeta::royal {

/// Lays out the game's inputs, and notes in the ruleset where each group starts. The ruleset must outlive them.
network::Inputs network_inputs(Ruleset& rules);

}  // namespace gambeta::royal
