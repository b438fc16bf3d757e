#pragma once

#include <algorithm>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "variants/board/tally.hpp"
#include "variants/board/variant.hpp"
#include "variants/network/accumulators.hpp"

namespace gambeta {

/// The name of the network's row in `eval`, and for `Switched Off`.
inline constexpr std::string_view network_term = "network";

/// What a user has put in place of a game's own evaluation.
struct EvaluationChoice {
  std::vector<std::string> switched_off = {};
  /// It brings the weights that it was trained with.
  std::shared_ptr<const network::Network> network = {};
  /// A weights file. With it, the built-in network is left out, as it corrects other weights.
  std::string weights = {};

  bool operator==(const EvaluationChoice&) const = default;
};

/// The weights and the network by which a game is judged.
struct Evaluation {
  /// Throws InputError if the choice is for another game.
  Evaluation(const Variant& variant, const EvaluationChoice& choice);

  Weights weights;
  std::shared_ptr<const network::Network> network;
};

/// A game's named terms, plus its network. One serves one thread.
template <class G>
class FullEvaluator {
 public:
  FullEvaluator(const Variant& variant, const Evaluation& evaluation) : terms_(evaluation.weights) {
    if (evaluation.network) accumulators_.emplace(evaluation.network, variant.inputs);
  }

  /// In centipawns for the side to move, as is `network_part`.
  int evaluate(const G& position) {
    const int terms = terms_.evaluate(position);
    return accumulators_ ? std::clamp(terms + network_part(position), -max_evaluation, max_evaluation) : terms;
  }

  int network_part(const G& position) {
    return accumulators_ && position.list_inputs(cells_) ? accumulators_->evaluate(cells_, position.side_to_move()) : 0;
  }

 private:
  typename G::Evaluator terms_;
  std::optional<network::Accumulators> accumulators_;
  network::Cells cells_;
};

}  // namespace gambeta
