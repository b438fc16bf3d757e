#pragma once

#include "variants/royal/evaluation/evaluator.hpp"

namespace gambeta::bulldog {

/// For the game of these rules, which is one of the three.
std::unique_ptr<royal::Terms> make_terms(const royal::Ruleset& rules, Weights weights);

}  // namespace gambeta::bulldog
