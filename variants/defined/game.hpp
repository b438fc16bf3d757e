#pragma once

#include "variants/defined/evaluator.hpp"
#include "variants/defined/hints.hpp"
#include "variants/defined/position.hpp"
#include "variants/royal/notation.hpp"

namespace gambeta::defined {

static_assert(Game<Position>);

}  // namespace gambeta::defined
