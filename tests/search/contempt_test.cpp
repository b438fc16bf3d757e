#include <catch2/catch.hpp>

#include "tests/search/searching.hpp"
#include "tests/support/games.hpp"

namespace gambeta::search {

TEST_CASE("Contempt changes only a game's search for one line") {
  const auto game = test::game_at("football");
  const auto nodes = [&](bool in_game, const Settings& settings = {}) {
    return search(*game, {.depth = 4, .in_game = in_game}, settings).nodes;
  };
  CHECK(nodes(true) != nodes(false));
  CHECK(nodes(true, {.contempt = 0}) == nodes(false));
  CHECK(nodes(false, {.contempt = max_contempt}) == nodes(false));
  CHECK(nodes(true, {.lines = 2}) == nodes(false, {.lines = 2}));
}

TEST_CASE("A side that is in danger of conceding plays its honest best") {
  const auto game = test::game_at("football", "rnb2k1br/q7n/2N3R2/2K*Q4/2BN1B3/9/9/9/R8 b");
  CHECK(search(*game, {.depth = 3, .in_game = true}).nodes == search(*game, {.depth = 3}).nodes);
}

TEST_CASE("Contempt leaves no trace in the next analysis") {
  const auto game = test::game_at("football");
  Searcher searcher;
  searcher.run(*game, {.depth = 4, .in_game = true}, {.contempt = max_contempt}, {});
  const Limits analysis{.depth = 1, .root_moves = {game->read_move("Ra2")}};
  CHECK(searcher.run(*game, analysis, {}, {}).lines.front().score == search(*game, analysis).lines.front().score);
}

TEST_CASE("A reported score leaves contempt out") {
  const auto [fen, move] = GENERATE(
      table<std::string, std::string>({{"7rr/9/9/9/9/9/2*6/2R6/K8 w", "Ka2"}, {"k8/2r6/2*6/9/9/9/9/9/7RR b", "Ka8"}}));
  const auto game = test::game_at("football", fen);
  const auto score = [&, only = game->read_move(move)](const Limits& limits, const Settings& settings = {}) {
    Limits one_move = limits;
    one_move.root_moves = {only};
    return search(*game, one_move, settings).lines.front().score;
  };
  CHECK(score({.depth = 1, .in_game = true}) == score({.depth = 1}));
  // A gap that is known is no contempt, and favours the better player.
  CHECK(score({.depth = 1}, {.gap = 2}) > score({.depth = 1}));
}

TEST_CASE("With contempt, a side that is a little worse plays on rather than repeat, and one that is lost does not") {
  const auto repeats = [](const std::string& fen, Settings settings) {
    // The terms put a pawn below the draw's cost, whatever a network makes of it.
    settings.evaluation.switched_off = {"network"};
    const auto game = test::game_at("chess", fen, "Ka1 Kh8 Kb1 Kg8 Ka1 Kh8 Kb1");
    const Report report = search(*game, {.depth = 4, .in_game = true}, settings);
    const bool is_repeated = report.best_move() == game->read_move("Kg8");
    if (is_repeated) CHECK(report.lines.front().score == 0);
    return is_repeated;
  };
  const std::string pawn_down = "r5k1/p5pp/8/8/8/8/PPP4P/1K5R w - -";
  CHECK(repeats(pawn_down, {.contempt = 0, .constants = "draw_cost=200"}));
  CHECK(!repeats(pawn_down, {.contempt = max_contempt, .constants = "draw_cost=200"}));
  CHECK(repeats("6k1/p5pp/8/8/8/8/PPP4P/1K1Q3R w - -", {.contempt = max_contempt, .constants = "draw_cost=200"}));
}

TEST_CASE("Traps change the choice of move, but never pass up a forced goal") {
  const Settings trapping{.contempt = max_contempt, .constants = "trap_share=1000,trap_depth=2"};
  const Settings plain{.contempt = max_contempt, .constants = "trap_share=0"};
  const auto game = test::game_at("football");
  int changed = 0;
  for (int ply = 0; ply < 8 && !game->status().over(); ++ply) {
    const Move move = search(*game, {.nodes = 8000, .in_game = true}, trapping).best_move();
    changed += move == search(*game, {.nodes = 8000, .in_game = true}, plain).best_move() ? 0 : 1;
    game->play(move);
  }
  CHECK(changed > 0);

  // From tests/cases/puzzles.tsv.
  const auto puzzle = test::game_at("football", "3n2R2/4B3b/1r2Q4/4n1b2/3KR2B1/q6k1/5r3/3*4N/7N1 b - - 0 1");
  CHECK(puzzle->uci(search(*puzzle, {.nodes = 20'000, .in_game = true}, trapping).best_move()) == "a4c2");
}

}  // namespace gambeta::search
