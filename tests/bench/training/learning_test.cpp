#include <catch2/catch.hpp>

#include <cmath>

#include "bench/training/targets.hpp"
#include "bench/training/trainer.hpp"
#include "tests/support/games.hpp"

namespace gambeta::training {
namespace {

constexpr Aim plain_aim{250, 1};

/// Each position has one input, in the mover's view, and a score that the terms miss altogether.
Positions lessons(const std::vector<std::pair<int, float>>& scores_by_input) {
  Positions positions;
  for (const auto& [input, score] : scores_by_input) {
    positions.samples.push_back({static_cast<std::uint32_t>(positions.rows.size()), {1, 0}, 1, 0, score, 0.5F});
    positions.rows.push_back(static_cast<network::Row>(input));
  }
  return positions;
}

/// The even inputs are alike, and so are the odd.
network::Inputs inputs_in_pairs(std::uint8_t count) {
  network::Inputs inputs;
  for (std::uint8_t input = 0; input < count; ++input) inputs.labels.push_back({.x = input});
  inputs.factors = [](network::Label label) { return std::vector<network::Inputs::Factor>{{label.x % 2}}; };
  return inputs;
}

}  // namespace

TEST_CASE("Hindsight blends each score with the later ones, up to the result or a random move") {
  const auto model = test::game_at("chess");
  const auto played = model->clone();
  TrainingGame game{.result = Result::black_wins};
  for (const char* move : {"e4", "e5", "Nf3", "Nc6"}) {
    game.moves.push_back({played->read_move(move), game.moves.size() == 1 ? search::no_score : 0});
    played->play(game.moves.back().move);
  }
  const Targets targets = score_targets(*model, game, 0.5F);
  // Black expects 3/4 of the point at the last ply, and White 3/8 at the one before: 250 ln 3, and 250 ln 0.6.
  CHECK(targets[3].value().score == Approx(274.65).margin(0.1));
  CHECK(targets[2].value().score == Approx(-127.71).margin(0.1));
  CHECK(!targets[1]);
  CHECK(targets[0].value().score == 0);
}

TEST_CASE(
    "A goal is discounted for each ply, counts exactly once forced, and reaches back past the weaker side's moves") {
  const auto model = test::game_at("football KickDirection=any");
  const auto played = model->clone();
  TrainingGame game{.result = Result::white_wins, .gap = 2};
  for (const auto& [move, score] : {std::pair("Ra2", 100),
                                    {"Ra8", search::no_score},
                                    {"Ra3", search::mate_score - 3},
                                    {"Ra7", search::no_score},
                                    {"Qd4:e9", search::mate_score - 1}}) {
    game.moves.push_back({played->read_move(move), score});
    played->play(game.moves.back().move);
  }
  const Targets targets = forecast_targets(*model, game, 0.5F);
  CHECK(targets[2].value().score == Approx(std::pow(0.97, 3)));
  CHECK(targets[1].value().score == Approx(-std::pow(0.97, 4)));
  CHECK(targets[0].value().score == Approx((0.1 * std::pow(0.97, 2) + std::pow(0.97, 5)) / 2));
  CHECK(targets[0].value().points == Approx(std::pow(0.97, 5)));

  // Between equals, a move with no score was a random one.
  game.gap = 0;
  CHECK(forecast_targets(*model, game, 0.5F)[0].value().score == Approx(0.1 * std::pow(0.97, 2)));
}

TEST_CASE("A forecast learns the difference of its two chances") {
  const network::Inputs inputs = inputs_in_pairs(2);
  const Positions seen = lessons({{0, 0.3F}, {1, -0.1F}});
  Model model(inputs.labels.size(), network::lanes);
  model.start_forecasting();
  Trainer trainer(inputs, model, false);
  const Aim forecast{.is_forecast = true};
  for (int step = 0; step < 1500; ++step) trainer.step(seen, seen.samples, forecast, 0.002F, 0);
  CHECK(trainer.model().error(seen, seen.samples, forecast) < 1e-4);
  CHECK(model.error(seen, seen.samples, forecast) > 0.05);
}

TEST_CASE("A model's gradient is the slope of its error") {
  const Positions positions = lessons({{0, 200}, {1, -90}});
  Model model(2, network::lanes);
  Numbers gradient(model.numbers.size());
  model.error(positions, positions.samples, plain_aim, gradient.data());
  for (const std::size_t at :
       {std::size_t{3}, model.hidden + 1, model.hidden + network::buckets, model.bias_row() * model.width(),
        model.output_row(1, 1) * model.width() + 8, model.output_row(1, 0) * model.width() + model.hidden}) {
    const auto error_at = [&](float change) {
      Model changed = model;
      changed.numbers[at] += change;
      return changed.error(positions, positions.samples, plain_aim);
    };
    CHECK(gradient[at] == Approx((error_at(0.02F) - error_at(-0.02F)) / 0.04).epsilon(0.02));
  }
}

TEST_CASE("A widened model keeps what it has learnt") {
  const network::Inputs inputs = inputs_in_pairs(2);
  const Positions seen = lessons({{0, 200}, {1, -200}});
  Trainer trainer(inputs, Model(inputs.labels.size(), network::lanes), false);
  for (int step = 0; step < 100; ++step) trainer.step(seen, seen.samples, plain_aim, 0.002F, 0.001F);
  const Model wider = trainer.model().widened(2 * network::lanes);
  CHECK(wider.quantised().hidden == 2 * network::lanes);
  CHECK(wider.error(seen, seen.samples, plain_aim) < error_without_network(seen, plain_aim) / 20);
}

TEST_CASE("An input that was never seen takes after its like, and a checkpoint changes nothing") {
  const network::Inputs inputs = inputs_in_pairs(4);
  const Positions seen = lessons({{0, 200}, {1, -200}});
  const auto train = [&](Trainer& trainer) {
    for (int step = 0; step < 100; ++step) trainer.step(seen, seen.samples, plain_aim, 0.002F, 0.001F);
  };
  Trainer trainer(inputs, Model(inputs.labels.size(), network::lanes), false);
  Trainer resumed = trainer;
  train(trainer);
  const Positions unseen = lessons({{2, 200}, {3, -200}});
  CHECK(trainer.model().error(unseen, unseen.samples, plain_aim) < error_without_network(unseen, plain_aim) / 2);

  ByteWriter writer;
  trainer.save(writer);
  ByteReader reader(writer.bytes);
  resumed.load(reader);
  train(trainer);
  train(resumed);
  CHECK(resumed.model().numbers == trainer.model().numbers);
}

}  // namespace gambeta::training
