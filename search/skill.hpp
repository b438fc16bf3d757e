#pragma once

#include "search/request.hpp"
#include "variants/board/random.hpp"

namespace gambeta::search {

/// Weaker play: a shallower search of several lines, then a choice among them that is blurred by noise.
class Skill {
 public:
  explicit Skill(int level) : level_(level) {}

  void restrain(Limits& limits, Settings& settings) const;
  /// Brings the chosen line to the front.
  void choose(std::vector<Line>& lines, Random random) const;

 private:
  int level_;
};

}  // namespace gambeta::search
