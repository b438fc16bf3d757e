#include <catch2/catch.hpp>
#include <csignal>

#include "tests/support/child.hpp"
#include "tests/support/files.hpp"

using namespace gambeta::test;
using Catch::Contains;
using Catch::EndsWith;

namespace {

const std::string football = "rnbq1knbr/9/9/9/4*4/9/9/9/RNBQ1KNBR w - - 0 1";

}  // namespace

TEST_CASE("perft counts, whole or divided") {
  CHECK(run_gambeta({"perft", "--depth", "3"}).out == "Nodes searched: 8902\n");
  CHECK(run_gambeta({"perft", "--depth", "0"}).out == "Nodes searched: 1\n");
  CHECK(run_gambeta({"perft", "--depth", "2", "--fen", "8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w - -"}).out ==
        "Nodes searched: 191\n");
  CHECK_THAT(run_gambeta({"perft", "--depth", "3", "--divide"}).out,
             Contains("e2e4: 600\n") && EndsWith("\n\nNodes searched: 8902\n"));
}

TEST_CASE("every suite passes under the variant and options in its name") {
  const Outcome outcome = run_shell("\"$0\" perft --depth 2 --suite '" + test_path("cases/perft") + "'/*.epd");
  CHECK(outcome.status == 0);
  CHECK_THAT(outcome.out, Catch::Matches(R"((\d\d+) of \1 counts agree\n)"));
}

TEST_CASE("flags outrank a suite's name") {
  const ScratchFolder folder;
  const std::string path = folder.write("football.KickDirection=any.epd", football + " ;D1 71\n");
  const Outcome named = run_gambeta({"perft", "--suite", path});
  CHECK(named.status == 1);
  CHECK_THAT(named.out, Contains(":1: depth 1 gives 422, not 71"));
  CHECK(run_gambeta({"perft", "--suite", path, "-o", "KickDirection=away"}).status == 0);
  CHECK(run_gambeta({"perft", "--variant", "football", "--suite", "-"}, football + ";D1 71").status == 0);
}

TEST_CASE("a suite may be untidy, and a bad line does not lose the others") {
  const ScratchFolder folder;
  const std::string tidy = "\xEF\xBB\xBF# Counts\r\n\r\n" + football + "; d1\t71; D2 5203; id \"start\";\r\n";
  CHECK(run_gambeta({"perft", "--suite", folder.write("Football.epd", tidy)}).out == "2 of 2 counts agree\n");

  std::string utf16 = "\xFF\xFE";
  for (const char c : football + " ;D1 71\r\n") utf16 += {c, '\0'};
  CHECK(run_gambeta({"perft", "--suite", folder.write("football.epd", utf16)}).out == "1 of 1 counts agree\n");

  const Outcome bad =
      run_gambeta({"perft", "--suite", folder.write("football.epd", "9/9 w ;D1 1\n" + football + " ;D1 x\n" + tidy)});
  CHECK(bad.status == 1);
  CHECK(bad.out == "2 of 2 counts agree\n");
  CHECK_THAT(bad.err, Contains("football.epd:1: bad FEN") && Contains("football.epd:2: bad count 'D1 x'"));
}

TEST_CASE("a suite that checks nothing fails") {
  const ScratchFolder folder;
  const auto [path, cause] = GENERATE(table<std::string, std::string>({{"missing.epd", "No such file"},
                                                                       {".", "Is a directory"},
                                                                       {"empty.epd", "no count"},
                                                                       {"long.epd", "longer than"}}));
  folder.write("empty.epd", "");
  folder.write("long.epd", std::string(9'000'000, 'x'));  // NOLINT(bugprone-string-constructor): past the limit
  const Outcome outcome = run_gambeta({"perft", "--suite", folder.path(path)});
  CHECK(outcome.status == 1);
  CHECK_THAT(outcome.err, Contains(cause));
}

TEST_CASE("Ctrl-C gives no partial total") {
  const ScratchFolder folder;
  Child perft(gambeta_command({"perft", "--suite", folder.write("football.epd", football + " ;D1 1 ;D30 1\n")}));
  perft.read_through(folder.path());
  perft.signal(SIGINT);
  const Outcome outcome = perft.wait();
  CHECK(outcome.status == 130);
  CHECK(outcome.out.empty());
}
