#include <catch2/catch.hpp>

#include <thread>

#include "search/transposition_table.hpp"

namespace gambeta::search {
namespace {

constexpr int ways = 5;

/// The high bits choose the bucket, and the low ones tell its entries apart.
Key in_one_bucket(int number) { return 0xABCD000000000000 + (static_cast<Key>(number) << 8U); }

TranspositionTable small_table() {
  TranspositionTable table;
  table.resize(1);
  table.start_search();
  return table;
}

TTEntry searched_to(int depth) { return {.score = depth, .depth = depth, .bound = Bound::lower}; }

std::vector<int> depths_held(const TranspositionTable& table, int keys) {
  std::vector<int> depths;
  for (int number = 1; number <= keys; ++number) {
    const TTEntry entry = table.probe(in_one_bucket(number), 0);
    if (entry.bound != Bound::none) depths.push_back(entry.depth);
  }
  return depths;
}

}  // namespace

TEST_CASE("The table gives back what was stored, with mates counted from the new root") {
  TranspositionTable table = small_table();
  const Key key = 0xDEADBEEF12345678;
  const Move move(square_at(9, 8), square_at(9, 9), 5);
  table.store(key, 4, {move, mate_score - 7, -321, 9, Bound::lower, true});

  const TTEntry entry = table.probe(key, 2);
  CHECK(entry.move == move);
  CHECK(entry.score == mate_score - 5);
  CHECK(entry.static_eval == -321);
  CHECK(entry.depth == 9);
  CHECK(entry.bound == Bound::lower);
  CHECK(entry.tt_pv);
  CHECK(table.probe(key + 1, 2).bound == Bound::none);

  table.store(key, 0, {.score = 5, .depth = 1, .bound = Bound::upper});
  CHECK(table.probe(key, 0).depth == 9);
  table.clear();
  CHECK(table.probe(key, 2).bound == Bound::none);
}

TEST_CASE("A full bucket gives up its shallowest entry") {
  TranspositionTable table = small_table();
  int keys = 0;
  for (const int depth : {7, 3, 9, 5, 8}) table.store(in_one_bucket(++keys), 0, searched_to(depth));
  CHECK(depths_held(table, keys) == std::vector{7, 3, 9, 5, 8});
  table.store(in_one_bucket(++keys), 0, searched_to(1));
  CHECK(depths_held(table, keys) == std::vector{7, 9, 5, 8, 1});
}

TEST_CASE("Each search that passes counts against an entry as four plies, also when the age wraps round") {
  TranspositionTable table = small_table();
  for (int earlier = GENERATE(0, 29, 30, 31); earlier > 0; --earlier) table.start_search();
  const auto [searches, survivors] = GENERATE(Catch::Generators::table<int, std::vector<int>>({
      {1, {10, 5, 5, 5, 1}},
      {2, {5, 5, 5, 5, 1}},
  }));
  table.store(in_one_bucket(1), 0, searched_to(10));
  for (int search = 0; search < searches; ++search) table.start_search();
  for (int number = 2; number <= ways; ++number) table.store(in_one_bucket(number), 0, searched_to(5));
  table.store(in_one_bucket(ways + 1), 0, searched_to(1));
  CHECK(depths_held(table, ways + 1) == survivors);
}

TEST_CASE("A shallow result replaces a deep one of the same position if it is exact or newer, and keeps its move") {
  TranspositionTable table = small_table();
  const Key key = in_one_bucket(1);
  const Move move(square_at(0, 0), square_at(0, 1));
  table.store(key, 0, {.move = move, .score = 1, .depth = 12, .bound = Bound::lower});
  if (GENERATE(true, false)) {
    table.store(key, 0, {.score = 2, .depth = 2, .bound = Bound::exact});
  } else {
    table.start_search();
    table.store(key, 0, searched_to(2));
  }
  CHECK(table.probe(key, 0).depth == 2);
  CHECK(table.probe(key, 0).move == move);
}

TEST_CASE("Hashfull counts the entries of the present search") {
  TranspositionTable table = small_table();
  CHECK(table.hashfull() == 0);
  Random random(1);
  for (int count = 0; count < 600'000; ++count) table.store(random.next(), 0, searched_to(1));
  CHECK(table.hashfull() == 1000);
  table.start_search();
  CHECK(table.hashfull() == 0);
}

TEST_CASE("Threads that fight over one bucket seldom read another position's entry", "[threads]") {
  TranspositionTable table = small_table();
  std::atomic<int> hits = 0;
  std::atomic<int> wrong = 0;
  const auto fight = [&](std::uint64_t seed) {
    Random random(seed);
    for (int round = 0; round < 50'000; ++round) {
      const int stored = 1 + static_cast<int>(random.below(20));
      const int sought = 1 + static_cast<int>(random.below(20));
      table.store(in_one_bucket(stored), 0, searched_to(stored));
      const TTEntry entry = table.probe(in_one_bucket(sought), 0);
      if (entry.bound != Bound::none) ++(entry.score == sought ? hits : wrong);
    }
  };
  std::thread rival(fight, 1);
  fight(2);
  rival.join();
  CHECK(hits > 1000);
  CHECK(wrong * 256 < hits);
}

TEST_CASE("A long win keeps its distance from the position, as a mate does") {
  TranspositionTable table;
  table.resize(1);
  for (const int sign : {1, -1}) {
    table.store(77, 10, {.score = sign * (long_win_score - 10 - 31), .depth = 5, .bound = Bound::exact});
    CHECK(table.probe(77, 4).score == sign * (long_win_score - 4 - 31));
    table.store(77, 10, {.score = sign * won_score, .depth = 5, .bound = Bound::exact});
    CHECK(table.probe(77, 4).score == sign * won_score);
  }
}

}  // namespace gambeta::search
