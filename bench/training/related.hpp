#pragma once

#include <memory>

#include "variants/board/variant.hpp"
#include "variants/network/network.hpp"

// What one game's network can teach another.
namespace gambeta::training {

/// The network with this game's inputs. If it is a built-in game's, each piece takes the rows of the one that moves as
/// it does, or else of the nearest in worth by `weights`, and each square those of the nearest. Throws InputError if
/// the games have nothing in common.
network::Network adapted(const network::Network& network, const Variant& variant, const Weights& weights);

/// The network of the built-in game that is most like this one.
std::shared_ptr<const network::Network> related_network(const Variant& variant);

}  // namespace gambeta::training
