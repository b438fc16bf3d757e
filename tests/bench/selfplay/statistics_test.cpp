#include <catch2/catch.hpp>
#include <cmath>

#include "bench/report/standings.hpp"
#include "bench/statistics/sprt.hpp"
#include "variants/board/input_error.hpp"
#include "variants/board/random.hpp"

using namespace gambeta;
using namespace gambeta::statistics;

namespace {

/// A pair of games from an opening that favours White, by a side whose true strength is `elo`.
std::size_t random_pair(Random& random, double elo) {
  constexpr double draws = 0.3;
  constexpr double white_edge = 0.1;
  std::size_t half_points = 0;
  for (const double edge : {white_edge, -white_edge}) {
    const double wins = score_at(elo) + edge - draws / 2;
    const double chance = static_cast<double>(random.next() >> 11U) / 0x1p53;
    half_points += chance < wins ? 2 : chance < wins + draws ? 1 : 0;
  }
  return half_points;
}

double share_accepting_h1(const Sprt& test, double elo, int runs) {
  Random random(1);
  int accepted = 0;
  for (int run = 0; run < runs; ++run) {
    Pentanomial pairs{};
    Verdict verdict = Verdict::open;
    while (verdict == Verdict::open) {
      ++pairs[random_pair(random, elo)];
      verdict = test.verdict(pairs);
    }
    accepted += verdict == Verdict::h1;
  }
  return static_cast<double>(accepted) / runs;
}

selfplay::Outcome won_by_first(std::int64_t index) {
  return {.index = index, .result = win_for(selfplay::first_side_color(index)), .ending = "goals", .plies = index};
}

}  // namespace

// The worked values come from Python's statistics module, and from a direct search over distributions with each mean.
TEST_CASE("Elo, its interval and the likelihood of superiority match worked values") {
  CHECK(elo_of(10.0 / 11) == Approx(400));
  CHECK(score_at(-400) == Approx(1.0 / 11));
  const Elo elo = estimate_elo(score_of(Pentanomial{5, 20, 40, 25, 10}).value());
  CHECK(elo.difference == Approx(26.10669).margin(1e-3));
  CHECK(elo.confidence.value().low == Approx(-8.45705).margin(1e-3));
  CHECK(elo.confidence.value().high == Approx(61.19580).margin(1e-3));
  CHECK(elo.confidence.value().superiority == Approx(0.93054).margin(1e-5));
}

TEST_CASE("results that never vary give no interval") {
  CHECK_FALSE(score_of(Pentanomial{}));
  CHECK_FALSE(estimate_elo(score_of(Pentanomial{0, 0, 9, 0, 0}).value()).confidence);
  CHECK(std::isinf(estimate_elo(score_of(Trinomial{0, 0, 3}).value()).difference));
}

TEST_CASE("the log-likelihood ratio matches worked values") {
  CHECK(Sprt{}.upper_bound() == Approx(std::log(19)));
  CHECK(Sprt{.alpha = 0.05, .beta = 0.1}.lower_bound() == Approx(std::log(0.1 / 0.95)));
  CHECK(Sprt{0, 5}.llr({}) == 0);
  CHECK(Sprt{0, 5}.llr({5, 20, 40, 25, 10}) == Approx(0.37496).margin(1e-3));
  CHECK(Sprt{-3, 1}.llr({310, 2200, 4900, 2150, 290}) == Approx(-1.11891).margin(1e-3));
  CHECK(Sprt{0, 20}.llr({0, 0, 7, 3, 0}) == Approx(0.55909).margin(1e-3));
  // With nothing but wins, the likeliest rival is a coin that falls on 0 or 2 points.
  CHECK(Sprt{0, 400}.llr({0, 0, 0, 0, 3}) == Approx(3 * std::log(10.0 / 11 / 0.5)));
}

TEST_CASE("the 95% interval holds the true Elo 95% of the time") {
  constexpr int matches = 3000;
  Random random(2);
  int held = 0;
  for (int trial = 0; trial < matches; ++trial) {
    Pentanomial pairs{};
    for (int pair = 0; pair < 200; ++pair) ++pairs[random_pair(random, 30)];
    const Elo::Confidence interval = estimate_elo(score_of(pairs).value()).confidence.value();
    held += interval.low < 30 && 30 < interval.high;
  }
  CHECK(static_cast<double>(held) / matches == Approx(0.95).margin(0.012));
}

// The margins are three standard errors of the simulation. A coarse test oversteps its bounds, and so errs a little
// less.
TEST_CASE("the SPRT errs as often as it promises") {
  const Sprt test{.elo0 = 0, .elo1 = 40, .alpha = 0.05, .beta = 0.1};
  CHECK(share_accepting_h1(test, test.elo0, 1500) == Approx(test.alpha).margin(0.017));
  CHECK(1 - share_accepting_h1(test, test.elo1, 1500) == Approx(test.beta).margin(0.023));
}

TEST_CASE("the error rates of a fine SPRT", "[.simulation]") {
  const Sprt test{.elo0 = 0, .elo1 = 10};
  const double false_h1 = share_accepting_h1(test, test.elo0, 4000);
  const double false_h0 = 1 - share_accepting_h1(test, test.elo1, 4000);
  CHECK(false_h1 == Approx(test.alpha).margin(0.01));
  CHECK(false_h0 == Approx(test.beta).margin(0.01));
}

TEST_CASE("a test's verdict does not depend on the order in which games finish") {
  const Sprt test{0, 400};
  selfplay::Standings forward(test);
  selfplay::Standings backward(test);
  for (std::int64_t index = 0; index < 20; ++index) {
    forward.add(won_by_first(index));
    backward.add(won_by_first(19 - index));
  }
  // Each won pair adds log(20/11) = 0.598, so the fifth passes log(19) = 2.944.
  for (const selfplay::Standings* standings : {&forward, &backward}) {
    CHECK(standings->is_decided());
    CHECK(standings->totals().first.pairs == Pentanomial{0, 0, 0, 0, 5});
    CHECK(standings->totals().plies == 45);
  }
}

TEST_CASE("a pair counts once both of its games are in, and no game counts twice") {
  selfplay::Standings standings;
  for (const std::int64_t index : {3, 4, 1, 2}) standings.add(won_by_first(index));
  CHECK(standings.totals().first.games == Trinomial{0, 0, 4});
  CHECK(standings.totals().first.pairs == Pentanomial{0, 0, 0, 0, 1});
  CHECK(standings.totals().white.pairs == Pentanomial{0, 0, 1, 0, 0});
  CHECK(standings.missing() == 1);
  CHECK_THROWS_AS(standings.add(won_by_first(4)), InputError);
}
