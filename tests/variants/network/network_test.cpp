#include <catch2/catch.hpp>

#include "tests/support/definitions.hpp"
#include "tests/support/games.hpp"
#include "variants/games.hpp"
#include "variants/games/networks.hpp"
#include "variants/registry.hpp"

namespace gambeta::network {
namespace {

std::shared_ptr<Network> random_network(const Variant& variant, int hidden) {
  Random random(7);
  const auto number = [&](int largest) {
    return static_cast<std::int16_t>(static_cast<int>(random.below(2 * largest + 1)) - largest);
  };
  const auto fill = [&](auto& values, std::size_t count, int largest) {
    std::generate_n(std::back_inserter(values), count, [&] { return number(largest); });
  };
  auto network = std::make_shared<Network>();
  network->name_for(variant, nullptr);
  network->hidden = hidden;
  fill(network->input_weights, network->labels.size() * hidden, 30);
  fill(network->biases, hidden, 200);
  fill(network->output_weights, std::size_t{2} * buckets * hidden, max_output_weight);
  while (network->linear.size() < network->labels.size())
    network->linear.push_back({number(99), number(99), number(99), number(99)});
  network->output_bias = {5, 6, 7, 8};
  return network;
}

/// The network's definition, with no accumulator.
int from_scratch(const Network& network, const Inputs& inputs, const Reading& reading, Color mover,
                 std::span<const Placement> placed) {
  std::int64_t total = 0;
  int linear = 0;
  for (const Color side : {mover, ~mover}) {
    std::vector<std::size_t> rows;
    for (const Row row : reading.passing.rows()) rows.push_back(inputs.passing_row(side, row));
    for (const Placement man : placed) rows.push_back(inputs.row(side, reading.mirrored[side], man));
    std::vector<int> sums(network.biases.begin(), network.biases.end());
    for (const std::size_t row : rows) {
      linear += (side == mover ? 1 : -1) * network.linear.at(row)[reading.bucket];
      for (int unit = 0; unit < network.hidden; ++unit)
        sums[unit] += network.input_weights[row * network.hidden + unit];
    }
    for (int unit = 0; unit < network.hidden; ++unit) {
      const std::int64_t active = std::clamp(sums[unit], 0, hidden_unit);
      total += active * active *
               network.output_weights[(2 * reading.bucket + (side == mover ? 0 : 1)) * network.hidden + unit];
    }
  }
  return static_cast<int>(total * output_centipawns / hidden_unit / hidden_unit / output_unit) +
         network.output_bias[reading.bucket] + linear / 2;
}

/// Walks to and fro among the moves, and evaluates only some positions, as a search does.
template <Game G>
int compare_along_a_walk(G position, const Variant& variant, const std::shared_ptr<Network>& network,
                         simd::Instructions instructions) {
  constexpr int most_plies = 60;
  Accumulators accumulators(network, variant.inputs, most_plies, instructions);
  std::vector<std::pair<Move, typename G::Undo>> line;
  std::vector<Move> moves(G::max_moves + move_buffer_slack);
  Random random(3);
  int compared = 0;
  for (int step = 0; step < 200; ++step) {
    const auto count = static_cast<std::size_t>(position.generate_legal(moves.data()) - moves.data());
    if (count > 0 && !position.status().over() && line.size() < most_plies && (line.empty() || random.below(3) > 0)) {
      auto& [move, undo] = line.emplace_back(moves[random.below(count)], typename G::Undo{});
      position.make(move, undo);
      if constexpr (ReportsChanges<G>) accumulators.push(undo.change);
    } else {
      position.unmake(line.back().first, line.back().second);
      line.pop_back();
      if constexpr (ReportsChanges<G>) accumulators.pop();
    }
    Reading reading;
    if (random.below(2) == 0 || !position.read_inputs(reading)) continue;
    std::array<Placement, max_placements> room;
    std::span<const Placement> placed;
    if constexpr (ReportsChanges<G>) placed = {room.data(), position.list_placements(room.data())};
    const auto [hidden, material, conceding] = accumulators.evaluate(
        reading, position.side_to_move(), accumulators.can_update(reading) ? placed.first(0) : placed);
    // They round at different steps.
    CHECK(hidden + material ==
          Approx(from_scratch(*network, variant.inputs, reading, position.side_to_move(), placed)).margin(2));
    if constexpr (Forecasts<G>) {
      reading.bucket = conceding_bucket;
      CHECK(conceding ==
            Approx(from_scratch(*network, variant.inputs, reading, position.side_to_move(), {})).margin(2));
    }
    ++compared;
  }
  return compared;
}

}  // namespace

TEST_CASE("Inference that follows the moves equals the definition, with each set of instructions") {
  const std::string name = GENERATE("bulldog", "bulldog10", "witch", "football", "kennel", "3check", "horde");
  const int hidden = GENERATE(32, 64, 128, 256);
  const Variant& variant = test::case_variant(name);
  const auto network = random_network(variant, hidden);
  for (const auto instructions : {simd::Instructions::portable, simd::Instructions::avx2, simd::Instructions::avx512}) {
    if (instructions > simd::best_instructions()) continue;
    visit_game(*new_game(variant), [&](const auto& typed) {
      CHECK(compare_along_a_walk(typed.position(), variant, network, instructions) > 40);
    });
  }
}

TEST_CASE("A network's named parts are those that Switched Off leaves out") {
  const auto game = test::game_at("bulldog", "r3kq3r/ppp1ppp3/4N5/4A5/6J3/10/PPPPP5/R3QK3R w - - 0 1 Q");
  const EvaluationChoice whole{.network = random_network(game->variant(), 32)};
  const EvalReport report = game->evaluation(whole);
  const auto last = std::ranges::find(report.terms, "joker mimicry", &EvalReport::Term::name);
  REQUIRE(last != report.terms.end());
  const int worth = last->value[Color::white] - last->value[Color::black];
  CHECK(worth != 0);
  CHECK(game->evaluation({.switched_off = {"joker mimicry"}, .network = whole.network}).total == report.total - worth);
  CHECK(game->evaluation({.switched_off = {"angel shield"}, .network = whole.network}).total != report.total);
}

TEST_CASE("A network file reads back, and is checked for damage, its version and its game") {
  const std::string bytes = random_network(find_variant("bulldog"), 32)->write();
  CHECK(Network::read(bytes).write() == bytes);
  const auto changed = [&](std::size_t at) {
    return std::string(bytes).replace(at, 1, 1, static_cast<char>(bytes[at] ^ 2));
  };
  CHECK_THROWS_WITH(Network::read(changed(0)), Catch::Contains("not a network"));
  CHECK_THROWS_WITH(Network::read(changed(8)), Catch::Contains("format version 0"));
  CHECK_THROWS_WITH(Network::read(changed(20'000)), Catch::Contains("damaged"));
  CHECK_THROWS_WITH(Network::read(bytes.substr(0, 9)), Catch::Contains("damaged"));
  CHECK_THROWS_WITH(Network::read(bytes).check_fits(find_variant("witch")),
                    Catch::Contains("for the game 'bulldog', not witch"));
}

TEST_CASE("Each main game has a network that stands alone, in under 1.5 MB") {
  for (const Variant* variant : all_variants()) {
    const auto network = own_network(*variant);
    REQUIRE(network != nullptr);
    CHECK(network->stands_alone());
    CHECK(network->write().size() < 1'500'000);
  }
}

}  // namespace gambeta::network
