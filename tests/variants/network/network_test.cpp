#include <catch2/catch.hpp>

#include "tests/support/definitions.hpp"
#include "tests/support/playouts.hpp"
#include "variants/board/bytes.hpp"
#include "variants/games.hpp"
#include "variants/network/built_in.hpp"
#include "variants/registry.hpp"

namespace gambeta::network {
namespace {

std::shared_ptr<Network> random_network(const Variant& variant, int hidden) {
  Random random(7);
  const auto numbers = [&](int count, int largest) {
    std::vector<std::int16_t> values(count);
    for (std::int16_t& value : values)
      value = static_cast<std::int16_t>(static_cast<int>(random.below(2 * largest + 1)) - largest);
    return values;
  };
  auto network =
      std::make_shared<Network>(Network{variant.name, digest_of(variant.definition), variant.weights.write(),
                                        variant.inputs.count, hidden, numbers((variant.inputs.count + 1) * hidden, 30),
                                        numbers(hidden, 200), numbers(2 * hidden, max_output_weight), 5});
  std::fill_n(network->input_weights.begin(), hidden, 0);
  return network;
}

/// The network's definition, with no accumulator and no table.
int from_scratch(const Network& network, const Inputs& inputs, const Cells& cells, Color mover) {
  int total = 0;
  for (const Color side : {mover, ~mover}) {
    std::vector<int> sums(network.biases.begin(), network.biases.end());
    for (int slot = 0; slot < slots; ++slot) {
      const int input = cells.code[slot] == 0
                            ? Inputs::none
                            : inputs.number(side, cells.mirrored[side], slot, cells.code[slot] % codes);
      REQUIRE(input < inputs.count);
      for (int unit = 0; unit < network.hidden && input != Inputs::none; ++unit)
        sums[unit] += network.input_weights[(input + 1) * network.hidden + unit];
    }
    int view = 0;
    for (int unit = 0; unit < network.hidden; ++unit) {
      const int active = std::clamp(sums[unit], 0, hidden_unit);
      view += active * active * network.output_weights[(side == mover ? 0 : network.hidden) + unit];
    }
    total += view / hidden_unit;
  }
  return total * output_centipawns / (hidden_unit * output_unit) + network.output_bias;
}

}  // namespace

TEST_CASE("Incremental inference equals refreshed, with the vector instructions and without") {
  std::vector<const Variant*> variants = all_variants();
  variants.push_back(&test::case_variant("menagerie"));
  for (const Variant* variant : variants) {
    const auto network = random_network(*variant, variant->files == 10 ? 32 : 64);
    Accumulators best(network, variant->inputs);
    Accumulators portable(network, variant->inputs, Accumulators::Instructions::portable);
    int compared = 0;
    test::for_random_positions(*variant, 60, [&](AnyGame& game) {
      Cells cells;
      bool applies = false;
      visit_game(game, [&](const auto& typed) { applies = typed.position().list_inputs(cells); });
      if (!applies) return;
      const int expected = from_scratch(*network, variant->inputs, cells, game.side_to_move());
      CHECK(best.evaluate(cells, game.side_to_move()) == expected);
      CHECK(portable.evaluate(cells, game.side_to_move()) == expected);
      const auto twin = new_game(*variant, game.flipped_fen(), game.rules());
      CHECK(twin->evaluation({.network = network}).total == -game.evaluation({.network = network}).total);
      ++compared;
    });
    CHECK(compared > 20);
  }
}

TEST_CASE("A network file reads back, and is checked for damage, its version and its game") {
  const std::string bytes = random_network(find_variant("bulldog"), 32)->write();
  CHECK(Network::read(bytes).write() == bytes);
  const auto changed = [&](std::size_t at) {
    return std::string(bytes).replace(at, 1, 1, static_cast<char>(bytes[at] ^ 2));
  };
  CHECK_THROWS_WITH(Network::read(changed(0)), Catch::Contains("not a network"));
  CHECK_THROWS_WITH(Network::read(changed(8)), Catch::Contains("format version 3"));
  CHECK_THROWS_WITH(Network::read(changed(50'000)), Catch::Contains("damaged"));
  CHECK_THROWS_WITH(Network::read(bytes.substr(0, 9)), Catch::Contains("damaged"));
  CHECK_THROWS_WITH(Network::read(bytes).check_fits(find_variant("witch")),
                    Catch::Contains("for the game 'bulldog', not witch"));
}

TEST_CASE("Each built-in network was trained on its game's built-in weights") {
  for (const Variant* variant : all_variants()) {
    const auto network = built_in(*variant);
    REQUIRE((network == nullptr) == (variant->name == "chess"));
    if (network) CHECK(Weights::read(variant->weights.groups, network->terms).values == variant->weights.values);
  }
}

}  // namespace gambeta::network
