#include "variants/board/tally.hpp"

namespace gambeta {

EvalReport make_report(const EvalTrace& trace, const Weights& weights) {
  EvalReport report;
  Tapered lead;
  ByColor<Tapered> danger;
  for (const std::string_view term : weights.terms()) {
    ByColor<Tapered> value;
    for (const EvalTrace::Use& use : trace.uses) {
      const WeightGroup& group = weights.group_of(use.weight);
      if (group.term != term) continue;
      const Tapered gain = weights.values[use.weight] * use.count;
      if (group.use == WeightGroup::Use::danger) {
        value[use.side] += danger_value(danger[use.side] + gain) - danger_value(danger[use.side]);
        danger[use.side] += gain;
      } else {
        value[use.side] += gain;
      }
    }
    // Each term is the step between two rounded running totals, so that rounding cannot break the sum.
    lead += value[Color::white] - value[Color::black];
    const int step = trace.blend.apply(lead) - report.total;
    const int black = value[Color::white] == Tapered{} ? -step : trace.blend.apply(value[Color::black]);
    report.terms.push_back({term, {{black + step, black}}});
    report.total += step;
  }
  return report;
}

}  // namespace gambeta
