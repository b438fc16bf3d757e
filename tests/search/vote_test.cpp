#include <catch2/catch.hpp>

#include "search/vote.hpp"

namespace gambeta::search {

TEST_CASE("The threads' vote goes to depth, agreement and forced wins") {
  const Move first(square_at(0, 0), square_at(0, 1));
  const Move second(square_at(1, 0), square_at(1, 1));
  const auto line = [](Move move, int depth, int score) {
    return std::vector<Line>{{.depth = depth, .score = score, .moves = {move}}};
  };
  const auto winner = [](const std::vector<std::vector<Line>>& lines) { return elected(lines).front().moves.front(); };
  CHECK(winner({line(first, 10, 20), line(second, 10, 20)}) == first);
  CHECK(winner({line(first, 10, 20), line(second, 11, 20)}) == second);
  CHECK(winner({line(first, 11, 22), line(second, 10, 20), line(second, 10, 20)}) == second);
  CHECK(winner({line(first, 20, 900), line(first, 20, 900), line(second, 5, mate_score - 9)}) == second);
  // A thread that has not yet seen the loss knows less, and one that finished no iteration nothing.
  CHECK(winner({line(first, 12, 8 - mate_score), line(second, 9, -300)}) == first);
  CHECK(winner({line(first, 1, -50), line(second, 0, 100), {}}) == first);
}

}  // namespace gambeta::search
