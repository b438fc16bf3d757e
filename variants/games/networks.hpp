#pragma once

#include <memory>

#include "variants/network/network.hpp"

// The network that a game has unless the user names another: a built-in one of games/networks/, or one that was learnt
// for it. A build for the web leaves the built-in ones out, and is given each as it is fetched.
namespace gambeta::network {

/// Null if the game has none.
std::shared_ptr<const Network> own_network(const Variant& variant);

/// Makes this the network of the game that it names, under the rules that it was made for.
void supply(Network network);

}  // namespace gambeta::network
