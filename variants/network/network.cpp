#include "variants/network/network.hpp"

#include <algorithm>
#include <map>

#include "variants/board/bytes.hpp"
#include "variants/board/input_error.hpp"
#include "variants/board/text.hpp"
#include "variants/board/variant.hpp"

namespace gambeta::network {
namespace {

constexpr std::uint32_t format_version = 2;

simd::AlignedVector<std::int16_t> take_weights(ByteReader& reader, std::size_t count) {
  return reader.take_many<std::int16_t, simd::AlignedAllocator<std::int16_t>>(count);
}

/// Version 1 has a first row of zeros, no labels, no linear path and one bucket.
void take_first_format(ByteReader& reader, Network& network, std::size_t rows, std::size_t hidden) {
  take_weights(reader, hidden);
  network.input_weights = take_weights(reader, rows * hidden);
  network.linear.resize(rows);
  network.biases = take_weights(reader, hidden);
  const simd::AlignedVector<std::int16_t> weights = take_weights(reader, 2 * hidden);
  for (int bucket = 0; bucket < buckets; ++bucket) {
    network.output_weights.insert(network.output_weights.end(), weights.begin(), weights.end());
  }
  network.output_bias.fill(reader.take<std::int16_t>());
}

}  // namespace

Network Network::read(std::string_view bytes) {
  if (!bytes.starts_with(magic)) throw InputError(Message("network.not_a_network"));
  ByteReader reader(bytes.substr(magic.size()));
  const auto version = reader.take<std::uint32_t>();
  if (version < 1 || version > format_version) throw InputError(Message("file.other_version", version, format_version));
  const auto checksum = reader.take<std::uint64_t>();
  if (checksum != digest_of(reader.rest())) throw InputError(Message("file.damaged"));

  Network network;
  network.game = reader.take_text();
  network.digest = reader.take<std::uint64_t>();
  network.terms = reader.take_text();
  const std::size_t rows = reader.take<std::uint16_t>();
  const std::size_t hidden = reader.take<std::uint16_t>();
  if (hidden == 0 || hidden > max_hidden || hidden % lanes != 0) throw InputError(Message("file.damaged"));
  network.hidden = static_cast<int>(hidden);
  if (version == 1) {
    take_first_format(reader, network, rows, hidden);
  } else {
    network.labels = reader.take_many<Label>(rows);
    network.input_weights = take_weights(reader, rows * hidden);
    network.linear = reader.take_many<ByBucket>(rows);
    network.biases = take_weights(reader, hidden);
    network.output_weights = take_weights(reader, 2 * hidden * buckets);
    network.output_bias = reader.take<ByBucket>();
  }
  const auto is_too_large = [](int weight) { return std::abs(weight) > max_output_weight; };
  if (std::ranges::any_of(network.output_weights, is_too_large)) throw InputError(Message("file.damaged"));
  return network;
}

std::string Network::write() const {
  ByteWriter body;
  body.put_text(game).put(digest).put_text(terms);
  body.put(static_cast<std::uint16_t>(linear.size())).put(static_cast<std::uint16_t>(hidden)).put_many(labels);
  body.put_many(input_weights).put_many(linear).put_many(biases).put_many(output_weights).put(output_bias);
  return ByteWriter{std::string(magic)}.put(format_version).put(digest_of(body.bytes)).bytes + body.bytes;
}

void Network::name_for(const Variant& variant, const Weights* corrected) {
  game = variant.name;
  digest = variant.digest();
  labels = variant.inputs.labels;
  terms = corrected == nullptr ? "" : write_weights_file(variant, *corrected);
}

void Network::check_fits(const Variant& variant) const {
  if (game != variant.name) throw InputError(Message("network.other_game", quote(game), variant.name));
  if (!variant.has_digest(digest)) throw InputError(Message("network.other_definition", variant.name));
}

Network Network::with_inputs(const Variant& variant) const {
  const Inputs& inputs = variant.inputs;
  std::map<Label, int> rows;
  for (int row = 0; row < std::ssize(labels); ++row) rows[labels[row]] = row;
  const auto row_of = [&](Label label) {
    if (labels.empty()) return std::ssize(linear) == inputs.unlabelled_rows ? inputs.unlabelled_row(label) : -1;
    const auto found = rows.find(label);
    return found == rows.end() ? -1 : found->second;
  };

  Network fitted = *this;
  fitted.labels = inputs.labels;
  fitted.input_weights.assign(inputs.labels.size() * hidden, 0);
  fitted.linear.assign(inputs.labels.size(), {});
  bool shares_any = false;
  for (std::size_t row = 0; row < inputs.labels.size(); ++row) {
    const int own = row_of(inputs.labels[row]);
    if (own < 0) {
      if (stands_alone())
        fitted.linear[row].fill(static_cast<std::int16_t>(inputs.worth(inputs.labels[row], variant.weights)));
      continue;
    }
    std::copy_n(&input_weights[static_cast<std::size_t>(own) * hidden], hidden, &fitted.input_weights[row * hidden]);
    fitted.linear[row] = linear[own];
    shares_any = true;
  }
  if (!shares_any) throw InputError(Message("training.unrelated", game, variant.name));
  return fitted;
}

}  // namespace gambeta::network
