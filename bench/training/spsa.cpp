#include "bench/training/spsa.hpp"

#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>

namespace gambeta::training {

double Spsa::Tuned::nudge() const { return std::max(0.6, (constant.most - constant.least) / 10.0); }

double Spsa::Tuned::within_range(double wanted) const {
  return std::clamp<double>(wanted, constant.least, constant.most);
}

Spsa::Spsa(const SearchStyle& start, std::int64_t pairs) : pairs_(static_cast<double>(pairs)) {
  for (const SearchStyle::Constant& constant : SearchStyle::constants()) {
    // From here on they are contempt's, which games between equals cannot judge.
    if (constant.member == &SearchStyle::draw_cost) break;
    // A game that turns a technique off keeps it off.
    const int value = start.*constant.member;
    if (constant.least < constant.most && value >= constant.least)
      tuned_.push_back({constant, static_cast<double>(value)});
  }
}

Spsa::Signs Spsa::draw_signs(Random& random) const {
  Signs signs(tuned_.size());
  for (int& sign : signs) sign = random.below(2) == 0 ? 1 : -1;
  return signs;
}

std::string Spsa::constants(const Signs& signs, int direction) const {
  std::vector<std::string> parts;
  for (std::size_t at = 0; at < tuned_.size(); ++at) {
    const Tuned& tuned = tuned_[at];
    const double value = tuned.value + (direction == 0 ? 0 : direction * signs[at] * tuned.nudge());
    parts.push_back(fmt::format("{}={}", tuned.constant.name, std::lround(tuned.within_range(value))));
  }
  return fmt::format("{}", fmt::join(parts, ","));
}

void Spsa::learn(std::int64_t pair, const Signs& signs, double points) {
  // The usual schedule: steps shrink with the power 0.602, to a hundredth of a nudge for each point.
  const double warm_up = pairs_ / 10;
  const double gain = 0.01 * std::pow((warm_up + pairs_) / (warm_up + static_cast<double>(pair) + 1), 0.602);
  for (std::size_t at = 0; at < tuned_.size(); ++at) {
    Tuned& tuned = tuned_[at];
    tuned.value = tuned.within_range(tuned.value + gain * tuned.nudge() * signs[at] * (points - 1));
  }
}

}  // namespace gambeta::training
