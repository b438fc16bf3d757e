#include "bench/tuning/samples.hpp"

#include <algorithm>

namespace gambeta::tuning {

void Samples::add(const EvalTrace& trace, const Weights& weights, Label label) {
  std::vector<Feature> linear;
  ByColor<std::vector<Feature>> danger;
  for (const EvalTrace::Use& use : trace.uses) {
    const bool is_danger = weights.group_of(use.weight).use == WeightGroup::Use::danger;
    const int count = is_danger || use.side == Color::white ? use.count : -use.count;
    (is_danger ? danger[use.side] : linear)
        .push_back({static_cast<std::uint16_t>(use.weight), static_cast<std::int16_t>(count)});
  }
  Sample sample{.first_feature = features_.size(),
                .linear_features = append(std::move(linear)),
                .danger_features = {},
                .blend = trace.blend,
                .label = label};
  for (const Color side : both_colors) sample.danger_features[side] = append(std::move(danger[side]));
  samples_.push_back(sample);
}

std::uint16_t Samples::append(std::vector<Feature> counts) {
  std::sort(counts.begin(), counts.end(), [](Feature a, Feature b) { return a.weight < b.weight; });
  const std::size_t before = features_.size();
  for (auto next = counts.begin(); next != counts.end();) {
    Feature sum{next->weight, 0};
    for (; next != counts.end() && next->weight == sum.weight; ++next) {
      sum.count = static_cast<std::int16_t>(sum.count + next->count);
    }
    if (sum.count != 0) features_.push_back(sum);
  }
  return static_cast<std::uint16_t>(features_.size() - before);
}

}  // namespace gambeta::tuning
