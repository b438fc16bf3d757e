#include "variants/network/evaluation.hpp"

#include "variants/games/networks.hpp"

namespace gambeta {

Evaluation::Evaluation(const Variant& variant, const EvaluationChoice& choice)
    : weights(variant.weights), network(choice.network), switched_off(choice.switched_off) {
  if (network) {
    network->check_fits(variant);
    if (network->labels != variant.inputs.labels)
      network = std::make_shared<network::Network>(network->with_inputs(variant));
  } else if (!choice.weights) {
    network = network::own_network(variant);
  }
  if (choice.weights) {
    weights = read_weights_file(variant, *choice.weights, &warnings);
  } else if (network && !network->stands_alone()) {
    weights = read_weights_file(variant, network->terms, &warnings);
  }
  weights = weights.without(switched_off);
  if (!is_on(network_term)) network = nullptr;
}

}  // namespace gambeta
