#include <catch2/catch.hpp>

#include "search/table.hpp"

namespace gambeta::search {

TEST_CASE("The table gives back what was stored, with mates counted from the new root") {
  Table table;
  table.resize(1);
  table.start_search();
  const Key key = 0xDEADBEEF12345678;
  const Move move(square_at(9, 8), square_at(9, 9), 5);
  table.store(key, 4, {move, mate_score - 7, -321, 9, Bound::lower, true});

  const Entry entry = table.find(key, 2);
  CHECK(entry.move == move);
  CHECK(entry.score == mate_score - 5);
  CHECK(entry.evaluation == -321);
  CHECK(entry.depth == 9);
  CHECK(entry.bound == Bound::lower);
  CHECK(entry.was_principal);
  CHECK(table.find(key + 1, 2).bound == Bound::none);

  table.store(key, 0, {.score = 5, .depth = 1, .bound = Bound::upper});
  CHECK(table.find(key, 0).depth == 9);
  table.clear();
  CHECK(table.find(key, 2).bound == Bound::none);
}

}  // namespace gambeta::search
