#include "variants/network/network.hpp"

#include <algorithm>
#include <cstdlib>

#include "variants/board/bytes.hpp"
#include "variants/board/input_error.hpp"
#include "variants/board/text.hpp"
#include "variants/board/variant.hpp"

namespace gambeta::network {
namespace {

constexpr std::uint32_t format_version = 1;

}  // namespace

Network Network::read(std::string_view bytes) {
  if (!bytes.starts_with(magic)) throw InputError(Message("network.not_a_network"));
  ByteReader reader(bytes.substr(magic.size()));
  if (const auto version = reader.take<std::uint32_t>(); version != format_version) {
    throw InputError(Message("file.other_version", version, format_version));
  }
  const auto checksum = reader.take<std::uint64_t>();
  if (checksum != digest_of(reader.rest())) throw InputError(Message("file.damaged"));
  Network network;
  network.game = reader.take_text();
  network.digest = reader.take<std::uint64_t>();
  network.terms = reader.take_text();
  network.inputs = reader.take<std::uint16_t>();
  network.hidden = reader.take<std::uint16_t>();
  if (network.hidden == 0 || network.hidden > max_hidden || network.hidden % lanes != 0)
    throw InputError(Message("file.damaged"));
  const auto hidden = static_cast<std::size_t>(network.hidden);
  network.input_weights = reader.take_many<std::int16_t>((network.inputs + 1) * hidden);
  std::fill_n(network.input_weights.begin(), hidden, 0);
  network.biases = reader.take_many<std::int16_t>(hidden);
  network.output_weights = reader.take_many<std::int16_t>(2 * hidden);
  network.output_bias = reader.take<std::int16_t>();
  const auto is_too_large = [](int weight) { return std::abs(weight) > max_output_weight; };
  if (std::ranges::any_of(network.output_weights, is_too_large)) throw InputError(Message("file.damaged"));
  return network;
}

std::string Network::write() const {
  ByteWriter body;
  body.put_text(game).put(digest).put_text(terms);
  body.put(static_cast<std::uint16_t>(inputs)).put(static_cast<std::uint16_t>(hidden));
  body.put_many(input_weights).put_many(biases).put_many(output_weights).put(static_cast<std::int16_t>(output_bias));
  return ByteWriter{std::string(magic)}.put(format_version).put(digest_of(body.bytes)).bytes + body.bytes;
}

void Network::check_fits(const Variant& variant) const {
  if (game != variant.name) throw InputError(Message("network.other_game", quote(game), variant.name));
  if (digest != digest_of(variant.definition) || inputs != variant.inputs.count) {
    throw InputError(Message("network.other_definition", variant.name));
  }
}

}  // namespace gambeta::network
