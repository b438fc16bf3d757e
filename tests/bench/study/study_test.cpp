#include <catch2/catch.hpp>
#include <cmath>

#include "bench/study/findings.hpp"
#include "bench/study/odds_starts.hpp"
#include "tests/support/child.hpp"
#include "variants/registry.hpp"

namespace gambeta::study {
namespace {

using Catch::Contains;

/// Results drawn from known weights, with draws.
std::vector<Sample> invented_games(Random& random, int count, double pawn, double piece) {
  std::vector<Sample> samples;
  for (int game = 0; game < count; ++game) {
    const int pawns = static_cast<int>(random.below(9)) - 4;
    const int pieces = static_cast<int>(random.below(3)) - 1;
    const double expected = 1 / (1 + std::exp(-0.2 - pawn * pawns - piece * pieces));
    const auto half_point = [&] { return static_cast<double>(random.below(10'000)) < 10'000 * expected ? 0.5 : 0; };
    samples.push_back({{pawns, pieces}, half_point() + half_point()});
  }
  return samples;
}

TEST_CASE("the interval of a worth holds the true one about 19 times in 20") {
  Random random(1);
  int held = 0;
  for (int trial = 0; trial < 200; ++trial) {
    const Estimate worth = fit_values(invented_games(random, 300, 0.5, 1.5), {0, 0}, 20).ratio(1, 0).value();
    if (std::abs(worth.value - 3) <= worth.margin) ++held;
    CHECK(worth.margin < 1.5);
  }
  CHECK(held >= 183);
  CHECK(held < 200);
}

TEST_CASE("a worthless pawn is no unit, and a kind that never differs stays unknown") {
  Random random(2);
  std::vector<Sample> samples = invented_games(random, 300, -0.1, 1.5);
  CHECK_FALSE(fit_values(samples, {0, 0}, 20).ratio(1, 0));
  for (Sample& sample : samples) sample.surplus[1] = 0;
  CHECK(fit_values(samples, {0, 0}, 20).weight(1).margin > 30);
}

TEST_CASE("a start at odds has the material that it claims") {
  const auto whole = new_game(find_variant(GENERATE("chess", "bulldog", "witch", "football")));
  const OddsStarts starts(*whole);
  search::Searcher judge;
  judge.set_hash(1);
  Random random(3);
  for (std::size_t focus = 0; focus < starts.kinds().size(); ++focus) {
    const OddsStarts::Start start = starts.make(focus, starts.first_guess(), random, judge);
    REQUIRE(start.game);
    int surplus = 0;
    for (const PieceView& piece : start.game->view().pieces) {
      if (piece.letter == starts.kinds()[focus]->letter) surplus += piece.color == Color::white ? 1 : -1;
    }
    CHECK(surplus != 0);
    CHECK(surplus == start.surplus[focus]);
  }
}

TEST_CASE("a forced win is found for either side") {
  const auto verdict = [](std::string_view fen) {
    return start_text(find_forced_win(*new_game(find_variant("chess"), fen), 50'000, {}));
  };
  CHECK_THAT(verdict("kbK5/pp6/1P6/8/8/8/8/R7 w"), Contains("White wins within 2 moves, starting with Ra6"));
  CHECK_THAT(verdict("kbK5/pp6/RP6/8/8/8/8/8 b"), Contains("White wins within 1 move\n"));
  CHECK_THAT(verdict(""), Contains("neither side can force a win"));
}

TEST_CASE("a share has Wilson's interval") {
  std::vector<selfplay::Outcome> games(100, {.result = Result::white_wins, .ending = "checkmate", .plies = 9});
  CHECK_THAT(results_text(games),
             Contains("Draws    0.0% (0.0 to 3.7)") && Contains("White    100.0% (96.3 to 100.0)"));
}

TEST_CASE("study names each piece") {
  const test::Outcome chess = test::run_gambeta(
      {"study", "--fen", "r3k3/pppp4/8/8/8/8/PPPP4/R3K3 w", "--games", "80", "--nodes", "100", "--concurrency", "2"});
  CHECK(chess.status == 0);
  CHECK_THAT(chess.out, Contains("20 from the start position") && Contains("Worth in pawns") && Contains("R rook") &&
                            Contains("The queen is not in the start position"));
}

TEST_CASE("study warns of a forced win", "[threads]") {
  const test::Outcome football = test::run_gambeta({"study", "--variant", "football", "-o", "KickDirection=any",
                                                    "--games", "2", "--nodes", "20", "--concurrency", "2"});
  CHECK(football.status == 0);
  CHECK_THAT(football.out, Contains("forced win: White wins within 1 move") && Contains("too few"));
}

}  // namespace
}  // namespace gambeta::study
