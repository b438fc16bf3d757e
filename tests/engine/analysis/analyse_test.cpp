#include <algorithm>
#include <catch2/catch.hpp>
#include <csignal>

#include "engine/analysis/review.hpp"
#include "engine/records/reader.hpp"
#include "tests/support/child.hpp"

using Catch::Contains;
using namespace gambeta;
using records::Mark;

namespace {

const std::string scholars_mate = "1. e4 e5 2. Qh5 Nc6 3. Bc4 Nf6 {Oh dear} 4. Qxf7# 1-0\n";

test::Outcome analyse(const std::string& games) { return test::run_gambeta({"analyse", "-", "--depth", "4"}, games); }

records::Record only_game(const std::string& pgn) {
  std::vector<records::ReadGame> games = records::read_games(pgn);
  REQUIRE(games.size() == 1);
  REQUIRE(games[0].ok());
  return std::move(games[0].record);
}

}  // namespace

TEST_CASE("A fault is measured in expected points, so it counts for less in a decided game") {
  const auto fault_between = [](int best, int played) {
    return analysis::fault_between({.margin = 0, .spread = 260}, best, played);
  };
  CHECK(fault_between(0, -40) == std::nullopt);
  CHECK(fault_between(0, -70) == Mark::dubious);
  CHECK(fault_between(0, -150) == Mark::mistake);
  CHECK(fault_between(0, -300) == Mark::blunder);
  CHECK(fault_between(1500, 1200) == std::nullopt);
  CHECK(fault_between(search::mate_score - 2, 1500) == Mark::dubious);
  CHECK(fault_between(search::mate_score - 2, search::mate_score - 8) == std::nullopt);
}

TEST_CASE("analyse marks the blunder, gives the better line and keeps what people wrote") {
  const test::Outcome outcome = analyse(scholars_mate);
  CHECK(outcome.status == 0);
  CHECK_THAT(outcome.err, Contains("Game 1: 7 of 7 plies") && Contains("1 ??"));
  const records::Record record = only_game(outcome.out);
  CHECK(record.result == Result::white_wins);
  REQUIRE(record.line.moves.size() == 7);
  const records::RecordedMove& blunder = record.line.moves[5];
  CHECK(blunder.marks == std::vector{Mark::blunder});
  CHECK_THAT(blunder.comment, Catch::StartsWith("[%eval #1] Blunder. ") && Catch::EndsWith(" was better. Oh dear"));
  REQUIRE(blunder.variations.size() == 1);
  CHECK(blunder.variations[0].moves[0].move != blunder.move);
  CHECK(record.line.moves[6].comment.empty());
  CHECK(record.line.moves[6].marks.empty());
}

TEST_CASE("Analysing an analysed file replaces the analysis") {
  const std::string once = analyse(scholars_mate + "\n[FEN \"6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1\"]\n*\n").out;
  CHECK_THAT(once, Contains("{[%eval #1] Best line: Ra8#.}"));
  CHECK(analyse(once).out == once);
}

TEST_CASE("A missed goal is a blunder, for Black too") {
  // With kicks in any direction, whoever moves first can score at once.
  const std::string game = R"([Variant "football"] [KickDirection "any"]
[FEN "rnbq1knbr/9/9/9/4*4/9/9/9/RNBQ1KNBR b - - 0 1"] 1... Ra8 *)";
  const records::RecordedMove played = only_game(analyse(game).out).line.moves.at(0);
  CHECK_THAT(played.comment, Contains("[%eval #1] Blunder.") && Contains(":e1# was better"));
  CHECK(played.variations.at(0).moves.at(0).comment == "[%eval #-1]");
}

TEST_CASE("A bad game is reported, and the others are analysed") {
  const test::Outcome outcome = analyse("1. e4 e5 2. Ke3 *\n\n" + scholars_mate);
  CHECK(outcome.status == 1);
  CHECK_THAT(outcome.err, Contains(":1: 2. 'Ke3'"));
  CHECK(only_game(outcome.out).line.moves.size() == 7);
  CHECK_THAT(analyse("").err, Contains("found no game"));
  CHECK(test::run_gambeta({"analyse"}).status == 2);
}

TEST_CASE("a glyph on the position does not hide a move's fault") {
  const auto outcome =
      gambeta::test::run_gambeta({"analyse", "-", "--depth", "4"}, "1. e4 e5 2. Qh5 Nc6 3. Bc4 Nf6 $14 4. Qxf7#");
  CHECK_THAT(outcome.out, Catch::Matches(R"([\s\S]*Nf6\?\?\s\$14[\s\S]*)"));
}

TEST_CASE("MultiPV gives the other lines, and a second analysis replaces them") {
  const auto analysed = [](const std::string& text) {
    return gambeta::test::run_gambeta({"analyse", "-", "--depth", "3", "-o", "MultiPV=3"}, text).out;
  };
  const std::string game = analysed("1. a4");
  CHECK(std::ranges::count(game, '(') == 3);
  CHECK(analysed(game) == game);
  const std::string position = analysed("position startpos");
  CHECK(std::ranges::count(position, '(') == 2);
  CHECK(analysed(position) == position);
}

TEST_CASE("Ctrl-C still writes every game") {
  test::Child child(test::gambeta_command({"analyse", "-", "--movetime", "600000"}));
  // The first game has ended, so it is written at once, and shows that Ctrl-C is being caught.
  child.write("[FEN \"4k3/8/8/8/8/8/8/4K3 w - - 0 1\"]\n1/2-1/2\n\n" + scholars_mate);
  child.close_input();
  child.read_through("1/2-1/2");
  child.signal(SIGINT);
  const test::Outcome outcome = child.wait();
  CHECK(outcome.status == 130);
  CHECK(only_game(outcome.out).line.moves.size() == 7);
}
