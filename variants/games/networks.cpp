#include "variants/games/networks.hpp"

#include <map>
#include <mutex>

#include "variants/board/variant.hpp"

namespace gambeta::network {
namespace {

const std::map<std::string_view, std::string_view> network_files{
#ifndef __EMSCRIPTEN__
#include "embedded/networks.inc"
#endif
};

std::mutex networks_mutex;
/// By the game's name and the digest of its rules.
std::map<std::pair<std::string, std::uint64_t>, std::shared_ptr<const Network>> networks;

}  // namespace

std::shared_ptr<const Network> own_network(const Variant& variant) {
  const std::lock_guard lock(networks_mutex);
  const std::pair key(variant.name, variant.digest());
  const auto file = variant.definition.empty() ? network_files.find(variant.name + ".network") : network_files.end();
  if (!networks.contains(key) && file == network_files.end()) return nullptr;
  std::shared_ptr<const Network>& network = networks[key];
  if (!network) network = std::make_shared<Network>(Network::read(file->second));
  if (network->labels != variant.inputs.labels) network = std::make_shared<Network>(network->with_inputs(variant));
  return network;
}

void supply(Network network) {
  const std::lock_guard lock(networks_mutex);
  const std::pair key(network.game, network.digest);
  networks[key] = std::make_shared<Network>(std::move(network));
}

}  // namespace gambeta::network
