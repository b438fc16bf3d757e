#include "variants/network/evaluation.hpp"

#include "variants/network/built_in.hpp"

namespace gambeta {

Evaluation::Evaluation(const Variant& variant, const EvaluationChoice& choice)
    : weights(variant.weights), network(choice.network) {
  if (network) {
    network->check_fits(variant);
  } else if (choice.weights.empty()) {
    network = network::built_in(variant);
  }
  if (!choice.weights.empty()) {
    weights = Weights::read(weights.groups, choice.weights);
  } else if (choice.network) {
    weights = Weights::read(weights.groups, network->terms);
  }
  weights = weights.without(choice.switched_off);
  if (std::ranges::count(choice.switched_off, network_term) > 0) network = nullptr;
}

}  // namespace gambeta
