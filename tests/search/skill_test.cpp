#include <catch2/catch.hpp>

#include <set>

#include "search/searcher.hpp"
#include "tests/support/games.hpp"

namespace gambeta::search {
namespace {

constexpr int tries = 20;

Move move_at(const AnyGame& game, int level, std::uint64_t seed) {
  Searcher searcher;
  searcher.set_hash(1);
  return searcher.run(game, {.nodes = 1500, .in_game = true}, {.skill = level, .seed = seed}, {}).best_move();
}

/// How often White has scored after his turn.
int goals_at(const AnyGame& game, int level) {
  int goals = 0;
  for (int seed = 1; seed <= tries; ++seed) {
    const auto after = game.clone();
    after->play(move_at(game, level, seed));
    goals += after->view().score[Color::white];
  }
  return goals;
}

// The rook on a2 rolls the ball to c2; the one on c1 rolls it to c9; and the one on b9 scores.
const std::string three_kicks = "1R6n/9/9/9/9/9/9/R*7/2R5n";

}  // namespace

TEST_CASE("The lowest skill varies with the seed, but takes a mate in one") {
  const auto opening = test::game_at("bulldog");
  const auto mating = test::game_at("chess", "6k1/5ppp/8/8/8/8/8/R3K3 w - -");
  std::set<std::uint32_t> moves;
  for (std::uint64_t seed = 1; seed <= 8; ++seed) {
    moves.insert(move_at(*opening, 0, seed).bits());
    CHECK(move_at(*mating, 0, seed) == mating->read_move("Ra8"));
  }
  CHECK(moves.size() >= 3);
}

TEST_CASE(
    "Every level takes a short goal, and only a high one is sure to see a long one, whatever the match's length") {
  const std::string variant = GENERATE("football Goals=1", "football Goals=3");
  CAPTURE(variant);
  const auto one_kick = test::game_at(variant, "n7n/9/9/9/4*4/4R4/9/9/R8 w");
  for (const int level : {0, 10, 15}) CHECK(goals_at(*one_kick, level) == tries);

  const auto long_goal = test::game_at(variant + " KickAfterMove=false", three_kicks + " w");
  CHECK(goals_at(*long_goal, 0) < tries * 2 / 3);
  CHECK(goals_at(*long_goal, 18) >= tries - 3);
}

TEST_CASE("A beginner's level may leave a long threat unanswered, but not a short one") {
  const auto conceded = [](const std::string& fen, int level) {
    const auto game = test::game_at("football KickAfterMove=false", fen);
    int goals = 0;
    for (int seed = 1; seed <= tries; ++seed) {
      const auto after = game->clone();
      after->play(move_at(*game, level, seed));
      after->play(move_at(*after, full_skill, seed));
      goals += after->view().score[Color::white];
    }
    return goals;
  };
  CHECK(conceded("1R6n/9/9/8r/9/9/9/R*7/2R6 b", 0) >= tries / 4);
  CHECK(conceded("1R6n/9/9/8r/9/9/9/R*7/2R6 b", full_skill) == 0);
  CHECK(conceded("n7n/9/r8/9/4*4/4R4/9/9/R8 b", 0) == 0);
}

}  // namespace gambeta::search
