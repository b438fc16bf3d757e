#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "variants/board/game.hpp"
#include "variants/board/variant.hpp"
#include "variants/network/accumulators.hpp"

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
};

/// A game's network, its named terms, or both. One serves one thread.
template <Game G>
class FullEvaluator {
 public:
  /// With `most_plies`, it is told of that many moves in a row at most, and of every one. Without, of none.
  FullEvaluator(const Variant& variant, const Evaluation& evaluation, int most_plies = 0)
      : terms_(evaluation.weights),
        is_told_(most_plies > 0),
        stands_alone_(evaluation.network && evaluation.network->terms.empty()),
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

  /// In centipawns for the side to move.
  int evaluate(const G& position) {
    const std::optional<int> part = network_part(position);
    const int terms = part && stands_alone_ ? 0 : terms_.evaluate(position);
    return std::clamp(terms + part.value_or(0), -max_evaluation, max_evaluation);
  }

  /// Nothing if there is no network, or the position is one to leave to the terms.
  std::optional<int> network_part(const G& position) {
    if (!accumulators_ || !position.read_inputs(reading_)) return std::nullopt;
    for (const network::Inputs::Part& part : parts_off_) {
      for (network::Passing& passing : reading_.passing.items) passing.erase(part.first, part.end);
    }
    const Placement* end = placements_.data();
    if constexpr (ReportsChanges<G>) {
      if (!is_told_) reset();
      if (!accumulators_->can_update(reading_)) end = position.list_placements(placements_.data());
    }
    const auto [hidden, material] =
        accumulators_->evaluate(reading_, position.side_to_move(), {placements_.data(), end});
    return counts_material_ ? hidden + material : hidden;
  }

 private:
  typename G::Evaluator terms_;
  bool is_told_;
  bool stands_alone_;
  bool counts_material_;
  std::optional<network::Accumulators> accumulators_;
  std::vector<network::Inputs::Part> parts_off_;
  network::Reading reading_;
  std::array<Placement, network::max_placements> placements_;
};

/// The evaluation term by term. The row of a network's part has what that part adds to the rows above it.
template <Game G>
EvalReport report_evaluation(const Variant& variant, const Evaluation& evaluation, const G& position) {
  const int sign = position.side_to_move() == Color::white ? 1 : -1;
  const std::optional<int> part = FullEvaluator<G>(variant, evaluation).network_part(position);
  EvalReport report;
  const auto add_row = [&](std::string_view term, int total) {
    const int lead = std::clamp(total, -max_evaluation, max_evaluation) - report.total;
    report.terms.push_back({term, {{std::max(lead, 0), std::max(-lead, 0)}}});
    report.total += lead;
  };
  if (!part || !evaluation.network->terms.empty()) {
    EvalTrace trace;
    typename G::Evaluator(evaluation.weights).trace(position, trace);
    report = make_report(trace, evaluation.weights);
    if (evaluation.network) add_row(network_term, report.total + sign * part.value_or(0));
    return report;
  }
  std::vector<std::string_view> terms{material_term};
  for (const network::Inputs::Part& named : variant.inputs.parts) terms.push_back(named.term);
  Evaluation fewer = evaluation;
  fewer.switched_off.insert(fewer.switched_off.end(), terms.rbegin(), terms.rend());
  const auto judged = [&] { return sign * FullEvaluator<G>(variant, fewer).evaluate(position); };
  add_row(network_term, judged());
  for (const std::string_view term : terms) {
    fewer.switched_off.pop_back();
    add_row(term, judged());
  }
  std::rotate(report.terms.begin(), report.terms.begin() + 1, report.terms.end());
  return report;
}

}  // namespace gambeta
