#pragma once

#include "variants/bulldog/evaluation/evaluator.hpp"
#include "variants/bulldog/hints.hpp"
#include "variants/bulldog/position.hpp"
#include "variants/royal/notation.hpp"

namespace gambeta::bulldog {

using Bulldog = Position<bulldog_game>;
using Bulldog10 = Position<bulldog10_game>;
using Chess = Position<chess_game>;

}  // namespace gambeta::bulldog
