#include <catch2/catch.hpp>

#include <algorithm>

#include "search/searcher.hpp"
#include "tests/support/games.hpp"
#include "variants/board/text.hpp"

namespace gambeta::test {

TEST_CASE("Every puzzle is solved, at the right distance", "[puzzles]") {
  // Less than half a second's worth.
  constexpr std::uint64_t node_limit = 400'000;
  const auto rows = read_table("cases/puzzles.tsv");
  REQUIRE(rows.size() >= 40);
  search::Searcher searcher;
  for (const auto& row : rows) {
    INFO(row[0] << ' ' << row[1]);
    const auto game = game_at(row[0], row[1]);
    const int turns = std::stoi(row[2]);
    std::vector<Move> solutions;
    for (const std::string_view move : split_words(row[3])) solutions.push_back(game->read_move(move));

    search::Limits limits{.nodes = node_limit};
#ifndef NDEBUG
    limits.mate = turns;  // A build with assertions is too slow to search on after the answer.
#endif
    searcher.clear();
    const search::Report report = searcher.run(*game, limits, {}, {});
    CHECK(search::mate_in(report.lines.front().score).value_or(0) == turns);
    INFO("played " << game->uci(report.best_move()));
    CHECK(std::count(solutions.begin(), solutions.end(), report.best_move()) == 1);
  }
}

}  // namespace gambeta::test
