#include <catch2/catch.hpp>

#include "search/searcher.hpp"
#include "tests/support/games.hpp"

namespace gambeta::test {

TEST_CASE("go mate finds each short puzzle, and ends by itself one move short of it") {
  search::Searcher searcher;
  int tried = 0;
  for (const auto& row : read_table("cases/puzzles.tsv")) {
    const int turns = std::stoi(row[2]);
    if (turns != 2) continue;
    INFO(row[0] << ' ' << row[1]);
    const auto game = game_at(row[0], row[1]);
    const search::Report found = searcher.run(*game, {.mate = turns}, {}, {});
    CHECK(search::mate_in(found.lines.front().score) == turns);
    CHECK(searcher.run(*game, {.nodes = 100'000, .mate = turns - 1}, {}, {}).nodes < 100'000);
    ++tried;
  }
  CHECK(tried >= 10);
}

TEST_CASE("go mate finds a quiet key that pruning hides, and shows that the start position has no mate") {
  const auto game = game_at("chess", "r4rk1/ppb4p/2p3q1/2Pp4/3Pn3/1NNQBn1P/P4PP1/2RR3K b - - 0 1");
  const search::Report report = search::Searcher().run(*game, {.nodes = 100'000, .mate = 2}, {}, {});
  CHECK(game->uci(report.best_move()) == "g6g3");
  CHECK(report.lines.front().moves.size() == 3);
  CHECK(search::Searcher().run(*game_at("chess"), {.nodes = 200'000, .mate = 2}, {}, {}).nodes < 200'000);
}

TEST_CASE("go mate gives a side that is being mated its mate score, after its longest defence") {
  int tried = 0;
  for (const auto& row : read_table("cases/puzzles.tsv")) {
    if (row[2] != "3") continue;
    INFO(row[0] << ' ' << row[1]);
    const auto game = game_at(row[0], row[1]);
    const Color winner = game->side_to_move();
    game->play(game->read_move(row[3].substr(0, row[3].find_first_of(" ,"))));
    const search::Report report = search::Searcher().run(*game, {.mate = 2, .mate_only = true}, {}, {});
    CHECK(search::mate_in(report.lines.front().score) == -2);
    game->play(report.best_move());
    REQUIRE(game->side_to_move() == winner);
    const search::Report sooner = search::Searcher().run(*game, {.mate = 1, .mate_only = true}, {}, {});
    CHECK(search::mate_in(sooner.lines.front().score) != 1);
    if (++tried == 4) break;
  }
  CHECK(tried == 4);
}

}  // namespace gambeta::test
