#include <catch2/catch.hpp>

#include <limits>

#include "tests/support/games.hpp"

namespace gambeta::test {

TEST_CASE("Every perft count is reproduced", "[perft]") {
  // With assertions on, moves are far slower, so such a build leaves the large counts to the others.
#ifdef NDEBUG
  constexpr std::uint64_t largest_count = std::numeric_limits<std::uint64_t>::max();
#else
  constexpr std::uint64_t largest_count = 100'000;
#endif
  const std::vector<PerftCase> cases = perft_cases();
  REQUIRE(cases.size() >= 95);
  for (const PerftCase& perft : cases) {
    const auto game = game_at(perft.setup, perft.fen);
    int depth = 0;
    for (const std::uint64_t count : perft.counts) {
      ++depth;
      INFO(perft.setup << ": " << perft.fen << "at depth " << depth);
      if (count <= largest_count) CHECK(game->perft(depth) == count);
    }
  }
}

}  // namespace gambeta::test
