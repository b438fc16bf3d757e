#pragma once

#include <memory>

#include "variants/network/network.hpp"

// The networks in networks/. A build for the web leaves them out, and is given each as it is fetched.
namespace gambeta::network {

/// Null if the game has none.
std::shared_ptr<const Network> built_in(const Variant& variant);

/// Makes this the built-in network of the game that it names.
void supply(Network network);

}  // namespace gambeta::network
