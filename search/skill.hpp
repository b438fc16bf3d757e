#pragma once

#include "search/request.hpp"
#include "variants/any_game.hpp"

namespace gambeta::search {

/// Weaker play: a shallower search of several lines, then a choice among them that is blurred by noise. Where a turn
/// has several steps, the long ones may also be overlooked.
class Skill {
 public:
  /// The seed decides the mistakes.
  Skill(int level, std::uint64_t seed) : level_(level), seed_(seed) {}

  void restrain(const AnyGame& game, Limits& limits, Settings& settings) const;
  /// Brings the chosen line to the front.
  void choose(std::vector<Line>& lines) const;

 private:
  int level_;
  std::uint64_t seed_;
};

}  // namespace gambeta::search
