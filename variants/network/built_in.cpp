#include "variants/network/built_in.hpp"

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
std::map<std::string, std::shared_ptr<const Network>> networks;

}  // namespace

std::shared_ptr<const Network> built_in(const Variant& variant) {
  if (!variant.definition.empty()) return nullptr;
  const std::lock_guard lock(networks_mutex);
  std::shared_ptr<const Network>& network = networks[variant.name];
  if (const auto file = network_files.find(variant.name + ".network"); !network && file != network_files.end()) {
    network = std::make_shared<Network>(Network::read(file->second));
  }
  if (network) network->check_fits(variant);
  return network;
}

void supply(Network network) {
  const std::lock_guard lock(networks_mutex);
  const std::string game = network.game;
  networks[game] = std::make_shared<Network>(std::move(network));
}

}  // namespace gambeta::network
