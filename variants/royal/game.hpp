#pragma once

#include "variants/royal/evaluation/evaluator.hpp"
#include "variants/royal/hints.hpp"
#include "variants/royal/notation/notation.hpp"

namespace gambeta::royal {

static_assert(Game<Position>);

}  // namespace gambeta::royal
