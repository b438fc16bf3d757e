#include <catch2/catch.hpp>

#include <algorithm>
#include <vector>

#include "search/tournament_tree.hpp"
#include "variants/board/random.hpp"

namespace gambeta::search {

TEST_CASE("A tournament tree of any size gives its moves in the order of a sort, within its seats") {
  Random random(1);
  for (std::uint32_t size = 0; size <= 70; ++size) {
    std::vector<TournamentTree::Seat> seats(std::size_t{2} * size);
    TournamentTree tree(seats.data());
    std::vector<std::pair<int, std::uint32_t>> entrants;
    for (std::uint32_t number = 1; number <= size; ++number) {
      // Few ranks, so that there are ties, and among them the extremes.
      const int rank = (static_cast<int>(random.below(9)) - 4) * ((TournamentTree::rank_limit - 1) / 4);
      entrants.emplace_back(rank, 0x1000000 - number);
      tree.enter(Move::from_bits(entrants.back().second), rank);
    }
    CHECK(tree.play() <= seats.data() + seats.size());
    std::sort(entrants.rbegin(), entrants.rend());
    for (const auto& [rank, bits] : entrants) {
      REQUIRE(!tree.empty());
      REQUIRE(tree.take_best().bits() == bits);
    }
    CHECK(tree.empty());
  }
}

}  // namespace gambeta::search
