// The tags and moves here are in the form in which XBoard 4.9.1 saves them.
#include <catch2/catch.hpp>

#include "engine/records/reader.hpp"
#include "engine/records/writer.hpp"

namespace gambeta::records {
namespace {

ReadGame saved(const std::string& variant, const std::string& fen, const std::string& plies) {
  const std::string men = !variant.starts_with("football") ? "[VariantMen \"A:mQmNmAmD;J:QNAD;K:KisO3\"]\n" : "";
  const auto games = read_games("[Variant \"" + variant + "\"]\n" + men + "[FEN \"" + fen + "\"]\n[SetUp \"1\"]\n\n" +
                                "{--------------\nr . k\n. . .\nwhite to play\n--------------}\n" + plies + " *\n");
  REQUIRE(games.size() == 1);
  return games[0];
}

std::string moves_of(const ReadGame& game) {
  if (!game.ok()) return game.fault.value().text();
  CHECK(game.notices.empty());
  const std::string line = write_uci(game.record);
  CHECK(write_uci(read_games(write_pgn(game.record)).at(0).record) == line);
  return line.substr(line.find("moves ") + 6);
}

constexpr const char* football8 = "rnbq1bnr/8/8/4O3/8/8/8/RNBQ1BNR w - - 0 1";

}  // namespace

TEST_CASE("XBoard's castling names, ranks and marks are translated", "[xboard]") {
  const auto [variant, fen, plies, moves] = GENERATE(table<const char*, const char*, const char*, const char*>({
      {"bulldog", "r3k4r/10/10/10/10/10/10/R4K3R w KQkq - 0 1", "1. O-O O-O+", "f1i1 e8b8"},
      {"bulldog", "r3k4r/10/10/10/10/10/10/R4K3R w KQkq - 0 1", "1. O-O-O O-O-O", "f1c1 e8h8"},
      {"bulldog", "9k/3p6/10/4J5/10/10/10/K9 b - - 0 1", "1... d5 2. Jxd5-d6+", "d7d5 e5d6"},
      {"bulldog10", "R9/1P8/10/9k/10/10/10/10/4P5/RK8 w - - 0 1", "1. e4 Ki6 2. b9=A Kj6 3. R0a1",
       "e2e5 j7i7 b9b10a i7j7 a1a2"},
      {"bulldog", "4k5/10/10/3Jp5/10/10/10/5K4 w - e6 0 1", "1. Jxe5-e6", "d5e6"},
      // To XBoard the joker pins the guard on e3, so that it names no file.
      {"bulldog10", "6rk2/6gg2/3ngan3/8j1/10/3n1N4/2AN2N1RJ/2GNG5/3K2G3/7R2 w - - 37 49", "49. Ge1", "g2e2"},
      // To XBoard the queen blocks the rook on g8.
      {"witch", "r4qrk2/6w3/10/10/10/10/10/2K7 b - - 0 1", "1... Rb8", "a8b8"},
      {"football", "rnbq1knbr/9/9/9/4O4/9/9/9/RNBQ1KNBR w - - 0 1", "1. Qd4 --+ 2. Og7 Qd6 3. -- --", "d1d4,e5g7 d9d6"},
      {"football", "rnbq1knbr/9/9/9/4o4/9/9/9/RNBQ1KNBR w - - 0 1", "1. Qd4 Og7 2. -- Qd6", "d1d4,e5g7 d9d6"},
      {"football", "k4r3/9/9/9/4O4/9/R4R3/9/5K3 w - - 0 1", "1. Rc3 -- 2. --", "a3c3"},
      {"football8", "r7/8/8/4O3/4R3/8/8/8 w - - 0 1", "1. Oe8# --# 2. --#", "e5e8"},
  }));
  CHECK(moves_of(saved(variant, fen, plies)) == moves);
}

TEST_CASE("XBoard's plies make whole football turns, each with its comment", "[xboard]") {
  const ReadGame game = saved("football8", football8, R"(
1. Qe2# {+1.36/1} --# 2. --# Qe7# {+0.30/1} 3. --# --# 4. Nf3# {+0.00/1}
--# 5. --# Nf6# {+1.41/1} 6. Oc7# --# 7. Ra7# {-0.58/1} --# 8. --# Ne4#
{+1000.02/1} 9. Od7# --# 10. Nd4# {-1000.01/1} --# 11. --# Qf6#
{+1000.01/1} 12. Oe1# --#)");
  REQUIRE(game.ok());
  REQUIRE(game.record.line.moves.size() == 8);
  CHECK(game.record.line.comment.empty());
  CHECK(game.record.line.moves[3].comment == "+1.41/1");
  CHECK(game.record.result == Result::black_wins);
}

TEST_CASE("Plies that make no turn are refused", "[xboard]") {
  CHECK_THAT(saved("football8", football8, "1. Qe2 -- 2. Oe8").fault.value().text(),
             Catch::Contains("no kicks take the ball from e5 to e8"));
  CHECK_THAT(saved("football8", football8, "1. Qe2 Qe7").fault.value().text(),
             Catch::Contains("in the middle of a turn"));
  CHECK_THAT(saved("football8", football8, "1. -- -- 2. --").fault.value().text(), Catch::Contains("may not pass"));
}

}  // namespace gambeta::records
