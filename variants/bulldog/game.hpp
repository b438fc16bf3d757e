#pragma once

#include "variants/bulldog/evaluation/evaluator.hpp"
#include "variants/bulldog/hints.hpp"
#include "variants/bulldog/notation/notation.hpp"
#include "variants/bulldog/position.hpp"

namespace gambeta::bulldog {

using Bulldog = Position<bulldog_game>;
using Bulldog10 = Position<bulldog10_game>;
using Chess = Position<chess_game>;

}  // namespace gambeta::bulldog
