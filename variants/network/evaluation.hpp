#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "variants/board/game.hpp"
#include "variants/board/variant.hpp"
#include "variants/network/accumulators.hpp"
#include "variants/network/forecast.hpp"

namespace gambeta {

/// The name of the network's row in `eval`, and for `Switched Off`.
inline constexpr std::string_view network_term = "network";
/// In a network that stands alone, this term is its linear path.
inline constexpr std::string_view material_term = "material";

/// What a user has put in place of a game's own evaluation.
struct EvaluationChoice {
  std::vector<std::string> switched_off = {};
  /// One that corrects the terms brings the weights that it was trained with.
  std::shared_ptr<const network::Network> network = {};
  /// A weights file. With it, the game's own network is left out.
  std::optional<std::string> weights = {};

  bool operator==(const EvaluationChoice&) const = default;
};

/// The weights and the network by which a game is judged.
struct Evaluation {
  /// Throws InputError if the choice is for another game.
  Evaluation(const Variant& variant, const EvaluationChoice& choice);

  bool is_on(std::string_view term) const { return std::ranges::count(switched_off, term) == 0; }

  Weights weights;
  std::shared_ptr<const network::Network> network;
  std::vector<std::string> switched_off;
  /// Of what an old file has that cannot be used.
  std::vector<Message> warnings;
};

/// A game's network, its named terms, or both. One serves one thread.
template <Game G>
class FullEvaluator {
 public:
  /// With `most_plies`, it is told of that many moves in a row at most, and of every one. Without, of none.
  FullEvaluator(const Variant& variant, const Evaluation& evaluation, int most_plies = 0)
      : terms_(evaluation.weights),
        inputs_(variant.inputs),
        is_told_(most_plies > 0),
        stands_alone_(evaluation.network && evaluation.network->stands_alone()),
        counts_material_(evaluation.is_on(material_term)) {
    if (evaluation.network) accumulators_.emplace(evaluation.network, variant.inputs, most_plies);
    std::ranges::copy_if(variant.inputs.parts, std::back_inserter(parts_off_),
                         [&](const auto& part) { return !evaluation.is_on(part.term); });
  }

  void reset() {
    if (accumulators_) accumulators_->reset();
  }
  void push(const typename G::Undo& undo) {
    if constexpr (ReportsChanges<G>) {
      if (accumulators_) accumulators_->push(undo.change);
    }
  }
  void pop() {
    if (ReportsChanges<G> && accumulators_) accumulators_->pop();
  }

  /// By how many steps a forecast takes White to be the better player.
  void set_gap(int gap) { gap_ = gap; }

  /// In centipawns for the side to move.
  int evaluate(const G& position) { return std::clamp(sum_of_parts(position), -max_evaluation, max_evaluation); }

  /// Nothing if there is no network, or the position is one to leave to the terms.
  std::optional<int> network_part(const G& position) {
    return read_inputs(position) ? std::optional(centipawns_of(infer(position))) : std::nullopt;
  }

  std::optional<network::Forecast> forecast(const G& position) {
    const bool has_one = Forecasts<G> && stands_alone_ && read_inputs(position);
    return has_one ? std::optional(forecast_of(infer(position))) : std::nullopt;
  }

 private:
  static network::Forecast forecast_of(network::Accumulators::Output output) {
    return {network::Forecast::chance_of(output.hidden), network::Forecast::chance_of(output.conceding)};
  }

  int settled(const G& position) const {
    if constexpr (Forecasts<G>) return terms_.settled(position);
    return 0;
  }

  int centipawns_of(network::Accumulators::Output output) const {
    if (Forecasts<G> && stands_alone_) return forecast_of(output).centipawns();
    return counts_material_ ? output.hidden + output.material : output.hidden;
  }

  int sum_of_parts(const G& position) {
    if (!accumulators_) return terms_.evaluate(position);
    accumulators_->prefetch();
    if constexpr (SharesReading<G>) {
      if (!stands_alone_) {
        const auto [terms, is_read] = terms_.evaluate(position, &reading_);
        return is_read ? terms + centipawns_of(infer(position)) : terms;
      }
    }
    const std::optional<int> part = network_part(position);
    return part.value_or(0) + (part && stands_alone_ ? settled(position) : terms_.evaluate(position));
  }

  bool read_inputs(const G& position) { return accumulators_ && position.read_inputs(reading_); }

  /// From the inputs that have just been read.
  network::Accumulators::Output infer(const G& position) {
    for (const network::Inputs::Part& part : parts_off_) reading_.passing.erase(part.first, part.end);
    if constexpr (Forecasts<G>) inputs_.add_gap(reading_, gap_);
    const Placement* end = placements_.data();
    if constexpr (ReportsChanges<G>) {
      if (!is_told_) reset();
      if (!accumulators_->can_update(reading_)) end = position.list_placements(placements_.data());
    }
    return accumulators_->evaluate(reading_, position.side_to_move(), {placements_.data(), end});
  }

  typename G::Evaluator terms_;
  const network::Inputs& inputs_;
  int gap_ = 0;
  bool is_told_;
  bool stands_alone_;
  bool counts_material_;
  std::optional<network::Accumulators> accumulators_;
  std::vector<network::Inputs::Part> parts_off_;
  network::Reading reading_;
  std::array<Placement, network::max_placements> placements_;
};

/// The evaluation term by term. A part of a network that stands alone is shown as what would be lost without it.
template <Game G>
EvalReport report_evaluation(const Variant& variant, const Evaluation& evaluation, const G& position) {
  const Color mover = position.side_to_move();
  const auto judged = [&](const Evaluation& by) {
    return (mover == Color::white ? 1 : -1) * FullEvaluator<G>(variant, by).evaluate(position);
  };
  FullEvaluator<G> evaluator(variant, evaluation);
  const bool stands_alone = evaluator.network_part(position) && evaluation.network->stands_alone();
  const int total = judged(evaluation);
  typename G::Evaluator terms(evaluation.weights);
  EvalTrace trace;
  EvalReport report;
  if (!stands_alone) {
    terms.trace(position, trace);
    report = make_report(trace, evaluation.weights);
  } else if constexpr (Forecasts<G>) {
    terms.settled(position, &trace);
    report = make_report(trace, evaluation.weights);
    const network::Forecast forecast = evaluator.forecast(position).value_or(network::Forecast{});
    ByColor<double>& chances = report.chances.emplace();
    chances[mover] = forecast.scoring / double{network::Forecast::certain};
    chances[~mover] = forecast.conceding / double{network::Forecast::certain};
  }

  const auto add_row = [&](std::string_view term, int lead) {
    auto row = std::ranges::find(report.terms, term, &EvalReport::Term::name);
    if (row == report.terms.end()) row = report.terms.insert(row, {term, {}});
    row->value[lead > 0 ? Color::white : Color::black] = std::abs(lead);
    report.total += lead;
  };
  const auto add_part = [&](std::string_view term) {
    Evaluation without = evaluation;
    without.switched_off.emplace_back(term);
    add_row(term, total - judged(without));
  };
  if (stands_alone) {
    if (!Forecasts<G>) add_part(material_term);
    for (const network::Inputs::Part& part : variant.inputs.parts) add_part(part.term);
  }
  if (evaluation.network) add_row(network_term, total - report.total);
  return report;
}

}  // namespace gambeta
