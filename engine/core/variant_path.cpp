#include "engine/core/variant_path.hpp"

#include "engine/core/files.hpp"
#include "engine/records/text_lines.hpp"
#include "variants/board/input_error.hpp"
#include "variants/board/text.hpp"
#include "variants/games/networks.hpp"
#include "variants/network/evaluation.hpp"

namespace gambeta {

namespace {

/// A game plays on without a network that does not fit it.
void supply_networks(const std::string& path, VariantFile& file) {
  for (const std::shared_ptr<const Variant>& variant : file.variants) {
    const std::string beside = network_beside(path, *variant);
    std::error_code unseen;
    if (!std::filesystem::exists(as_path(beside), unseen)) continue;
    try {
      const auto stored =
          std::make_shared<network::Network>(network::Network::read(read_file(beside, network::max_file_bytes)));
      network::Network network = *Evaluation(*variant, {.network = stored}).network;
      // A file of format version 1 has another digest.
      network.digest = variant->digest();
      network::supply(std::move(network));
    } catch (const InputError& error) {
      file.problems.push_back({.game = variant->name,
                               .line = 0,
                               .message = Message("network.unused", beside, error.message()),
                               .is_fatal = false});
    }
  }
}

}  // namespace

std::string network_beside(const std::string& path, const Variant& variant) {
  const std::u8string beside = as_path(path).replace_filename(as_path(variant.name + ".network")).u8string();
  return {beside.begin(), beside.end()};
}

VariantFile load_variant_file(const std::string& path) {
  // UTF-16 takes two bytes for each one of the text.
  const std::string bytes = read_file(path, 2 * max_variant_file_bytes + 2);
  const auto in_file = [&](const Message& message) { return Message("list.colon", path, message); };
  try {
    VariantFile file = read_variant_file(records::decode_text(bytes));
    if (file.variants.empty() && file.problems.empty()) throw InputError(Message("definition.no_game"));
    for (VariantFile::Problem& problem : file.problems) problem.message = in_file(problem.message);
    supply_networks(path, file);
    return file;
  } catch (const InputError& error) {
    throw InputError(in_file(error.message()));
  }
}

const Variant& find_variant_with(const VariantFile& file, std::string_view name) {
  try {
    return find_variant(name, file.variants);
  } catch (const InputError&) {
    for (const VariantFile::Problem& problem : file.problems) {
      if (problem.is_fatal && equal_ignoring_case(problem.game, trim(name))) throw InputError(problem.message);
    }
    throw;
  }
}

}  // namespace gambeta
