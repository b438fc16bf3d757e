#pragma once

#include <functional>
#include <string>

#include "bench/study/study.hpp"

namespace gambeta::learning {

/// The game's weights, with each piece's worth moved as far as games at odds show that it is wrong. `tell` is given a
/// line with the values.
Weights learn_piece_values(const AnyGame& start, const Options& options, const study::Budget& budget,
                           search::Control& control, const std::function<void(const std::string&)>& tell);

}  // namespace gambeta::learning
