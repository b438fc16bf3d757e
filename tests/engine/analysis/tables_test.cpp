#include <catch2/catch.hpp>

#include "engine/analysis/annotation.hpp"
#include "tests/support/child.hpp"

namespace gambeta {
namespace {

using Catch::Contains;

// Qg8 mates, and Qc7 stalemates.
const std::string queen_ending = "k7/6Q1/1K6/8/8/8/8/8 w - - 0 1";

std::string analysed(const std::string& game) {
  std::string pgn = test::run_gambeta({"analyse", "-", "--depth", "2"}, game).out;
  CHECK(test::run_gambeta({"analyse", "-", "--depth", "2"}, pgn).out == pgn);
  std::ranges::replace(pgn, '\n', ' ');
  return pgn;
}

TEST_CASE("analysis gives the tables' verdict, once") {
  CHECK_THAT(analysed(queen_ending), Contains("Tables: White mates in 1 (White mates in 1: ") && Contains("; Draw: "));
  CHECK_THAT(analysed("[FEN \"" + queen_ending + "\"]\n1. Qg1 Kb8 *"), Contains("Tables: White mates in 1."));
}

TEST_CASE("a win that the fifty-move rule may cut short is no number of pawns") {
  CHECK(analysis::eval_command({.score = 30 - search::long_win_score}) == "[Long win for Black]");
  // With assertions on, a search solves no table.
#ifdef NDEBUG
  CHECK_THAT(analysed("8/8/8/4k3/8/8/8/R3K3 w - - 90 60"), Contains("[Long win for White]") && !Contains("%eval"));
#endif
}

TEST_CASE("the terminal gives the verdict and each move's value") {
  CHECK_THAT(test::run_gambeta({"play", "--variant", "chess", "--fen", queen_ending}, "moves g7\n").out,
             Contains("Tables: White mates in 1\n") && Contains("\nDraw: ") && Contains(" Qc7"));
}

}  // namespace
}  // namespace gambeta
