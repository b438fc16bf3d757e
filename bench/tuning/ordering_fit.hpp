#pragma once

#include <string>
#include <vector>

#include "bench/training/game_file.hpp"
#include "variants/board/weights.hpp"

namespace gambeta::tuning {

struct OrderingFit {
  Weights weights;
  /// The mean log likelihood of the chosen turns, each judged before it was learnt from, and that of a blind guess.
  double likelihood = 0;
  double blind_likelihood = 0;
};

/// Fits football's move ordering to the turns that searches chose, by softmax regression in one pass. Throws
/// InputError.
OrderingFit fit_ordering(const std::vector<std::string>& paths, const training::Warn& warn);

}  // namespace gambeta::tuning
