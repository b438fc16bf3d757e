#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "variants/board/random.hpp"
#include "variants/board/search_style.hpp"

namespace gambeta::training {

/// Simultaneous perturbation stochastic approximation (SPSA). Each pair of games is between two sides whose constants
/// are all nudged, at random, in opposite directions. The constants then move toward the winner's.
class Spsa {
 public:
  /// For each constant, 1 or -1.
  using Signs = std::vector<int>;

  Spsa(const SearchStyle& start, std::int64_t pairs);

  Signs draw_signs(Random& random) const;
  /// As the option takes them, each moved by its nudge times its sign and the direction.
  std::string constants(const Signs& signs = {}, int direction = 0) const;
  /// `points`, from 0 to 2, are those of the side whose direction was 1.
  void learn(std::int64_t pair, const Signs& signs, double points);

 private:
  struct Tuned {
    SearchStyle::Constant constant;
    double value;

    double nudge() const;
    double within_range(double wanted) const;
  };

  std::vector<Tuned> tuned_;
  double pairs_;
};

}  // namespace gambeta::training
