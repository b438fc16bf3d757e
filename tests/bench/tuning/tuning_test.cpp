#include <catch2/catch.hpp>

#include <cmath>

#include "bench/training/games.hpp"
#include "bench/tuning/fit.hpp"
#include "bench/tuning/model.hpp"
#include "bench/tuning/ordering_fit.hpp"
#include "tests/support/child.hpp"
#include "tests/support/files.hpp"
#include "tests/support/playouts.hpp"
#include "variants/football/ordering.hpp"
#include "variants/registry.hpp"

namespace gambeta::tuning {

TEST_CASE("The tuner's model gives the engine's evaluation") {
  for (const Variant* variant : all_variants()) {
    Model model(variant->weights);
    test::for_random_positions(*variant, 150, [&](AnyGame& game) {
      INFO(game.fen());
      Samples samples;
      samples.add(game.trace(), variant->weights, {});
      // The engine rounds each side's danger, and then the total.
      CHECK(model.evaluate(samples, samples.all().front()) == Approx(game.evaluation({{"network"}}).total).margin(2.5));
    });
  }
}

TEST_CASE("Fitting recovers the weights that made the results") {
  constexpr WeightGroup gain{"gain", "gain", 0, 1};
  constexpr auto danger = gain.then("danger", "danger", 1, WeightGroup::Use::danger);
  constexpr auto fixed = danger.then("fixed", "fixed", 1, WeightGroup::Use::fixed);
  const std::array groups{gain, danger, fixed};
  const Weights start = Weights::read(groups, "gain 50,50 danger 40,0 fixed 7,7");

  Samples samples;
  Random random(1);
  for (int index = 0; index < 2000; ++index) {
    const int lead = static_cast<int>(random.below(5)) - 2;
    const int attackers = static_cast<int>(random.below(4));
    const bool opening = index % 2 == 0;
    const double score = 7 + (opening ? 90 * lead - std::pow(80 * attackers, 2) / danger_square_divisor : 130 * lead);
    const EvalTrace trace{.uses = {{0, lead, Color::white}, {1, attackers, Color::black}, {2, 1, Color::white}},
                          .blend = opening ? Blend{Blend::whole, 0} : Blend{0, Blend::whole}};
    samples.add(trace, start, {static_cast<float>(1 / (1 + std::exp(-score / 200))), 0, 0});
  }
  const Weights fitted = fit(samples, start, {.scale = 200}, {.epochs = 10, .spread = 1000});
  CHECK(fitted.values[0].opening() == Approx(90).margin(2));
  CHECK(fitted.values[0].ending() == Approx(130).margin(2));
  CHECK(fitted.values[1].opening() == Approx(80).margin(2));
  CHECK(fitted.values[2] == Tapered(7, 7));
  CHECK(fit_scale(samples, fitted) == Approx(200).margin(6));
}

TEST_CASE("Fitting recovers the odds that made the results") {
  const Odds truth{160, 90};
  Samples samples;
  Random random(1);
  for (int index = 0; index < 20'000; ++index) {
    const int score = 10 * (static_cast<int>(random.below(101)) - 50);
    const double luck = static_cast<double>(random.below(10'000)) / 10'000;
    samples.add({}, {}, {luck < truth.win(score) ? 1 : luck >= 1 - truth.win(-score) ? 0 : 0.5F, score, score});
  }
  CHECK(fit_odds(samples).margin == Approx(160).margin(6));
  CHECK(fit_odds(samples).spread == Approx(90).margin(6));
}

TEST_CASE("Scores are read from self-play's comments") {
  using training::score_in;
  CHECK(score_in("+0.31/12 0.052s") == 31);
  CHECK(score_in("-0.05/3 0.001s my own remark") == -5);
  CHECK(score_in("-12.40/9 1.2s") == -1240);
  for (const char* comment : {"", "book", "+M3/12 0.1s", "good/bad", "a.bc/3"}) CHECK_FALSE(score_in(comment));
}

TEST_CASE("gambeta tune turns self-play games into a weights file") {
  const test::ScratchFolder folder;
  const std::string games = folder.path("games.pgn");
  REQUIRE(test::run_gambeta({"selfplay", "--variant", "chess", "--games", "10", "--nodes", "100", "--max-moves", "20",
                             "-o", "Hash=1", "--pgn", games})
              .status == 0);
  const auto tuned = test::run_gambeta({"tune", games, "--epochs", "1", "--spread", "300", "--lambda", "80"});
  REQUIRE(tuned.status == 0);
  const Weights& built_in = find_variant("chess").weights;
  CHECK(read_weights_file(find_variant("chess"), tuned.out).values != built_in.values);

  const auto refused = test::run_gambeta({"tune", games, "--only", "charm"});
  CHECK(refused.status == 1);
  CHECK_THAT(refused.err, Catch::Contains("'charm' is not a group"));

  const auto not_football = test::run_gambeta({"tune", games, "--ordering"});
  CHECK(not_football.status == 1);
  CHECK_THAT(not_football.err, Catch::Contains("needs games of football"));
}

TEST_CASE("Football's fitted ordering foresees a search's turns better than chance") {
  const test::ScratchFolder folder;
  const std::string games = folder.path("football.games");
  REQUIRE(test::run_gambeta({"datagen", games, "--variant", "football8", "--games", "40", "--nodes", "200"}).status ==
          0);
  const OrderingFit fitted = fit_ordering({games}, [](const Message& damage) { FAIL(damage.text()); });
  CHECK(fitted.likelihood > fitted.blind_likelihood + 0.1);
  const std::string printed = test::run_gambeta({"tune", games, "--ordering"}).out;
  CHECK(Weights::read(football::ordering::groups, printed).values == fitted.weights.values);
}

}  // namespace gambeta::tuning
