#include <catch2/catch.hpp>

#include "tests/support/child.hpp"
#include "variants/board/text.hpp"

using namespace gambeta;
using namespace gambeta::test;
using Catch::Contains;
using Catch::StartsWith;

TEST_CASE("every listed command has its own help") {
  const Outcome help = run_gambeta({"--help"});
  REQUIRE(help.status == 0);
  const auto lines = lines_starting(help.out.substr(help.out.find("Commands:")), "  ");
  REQUIRE(lines.size() >= 2);
  for (const std::string& line : lines) {
    const std::string name(split_words(line).front());
    const Outcome own = run_gambeta({name, "--help"});
    CHECK(own.status == 0);
    CHECK_THAT(own.out, Contains("gambeta " + name + " [FLAG...]"));
    CHECK(run_gambeta({"help", name}).out == own.out);
  }
  CHECK_THAT(run_gambeta({"--version"}).out, Catch::Matches("gambeta \\d+\\.\\d+\\.\\d+\n"));
}

TEST_CASE("wrong usage exits with 2 and bad input with 1") {
  const auto [arguments, status, cause] = GENERATE(table<std::string, int, std::string>({
      {"dance", 2, "unknown command 'dance'"},
      {"--colour", 2, "colour"},
      {"perft", 2, "needs --depth"},
      {"perft --depth", 2, "depth"},
      {"perft --depth two", 2, "bad value 'two' for --depth"},
      {"perft --depth 1 --fen ''", 2, "--fen is empty"},
      {"bench now", 2, "unexpected argument 'now'"},
      {"--variant chess -o UCI_Variant=bulldog", 2, "different games"},
      {"--variant shogi", 1, "unknown variant 'shogi'"},
      {"-o Hash=0", 1, "bad value '0' for Hash"},
      {"perft --depth 1 --fen 8/8", 1, "bad FEN '8/8'"},
      {"--help >/dev/full", 1, "cannot write to standard output: No space left"},
  }));
  CAPTURE(arguments);
  const Outcome outcome = run_shell("\"$0\" " + arguments);
  CHECK(outcome.status == status);
  CHECK(outcome.out.empty());
  CHECK_THAT(outcome.err, StartsWith("gambeta: ") && Contains(cause));
}

TEST_CASE("an option may be written in any of the usual ways") {
  const std::string option =
      GENERATE("-o KickDirection=any", "-oKickDirection=any", "--option=kickdirection=ANY -o Hash=1");
  CHECK(run_shell("\"$0\" perft --depth=1 --variant Football " + option).out == "Nodes searched: 422\n");
}

// The sanitizers reserve more address space than any such cap allows.
#if defined(__has_feature)
#if __has_feature(address_sanitizer) || __has_feature(thread_sanitizer)
#define SANITIZED
#endif
#endif
#if !defined(SANITIZED) && !defined(__SANITIZE_ADDRESS__) && !defined(__SANITIZE_THREAD__)
TEST_CASE("a Hash that cannot be allocated is refused, and the engine plays on") {
  const Outcome flag = run_shell(R"(ulimit -v 1000000 && "$0" -o Hash=4096)");
  CHECK(flag.status == 1);
  CHECK_THAT(flag.err, Contains("cannot allocate 4096 MB"));

  const Outcome option = run_shell(R"(ulimit -v 1000000 && "$0")", "setoption name Hash value 4096\ngo depth 3\n");
  CHECK(option.status == 0);
  CHECK_THAT(option.out,
             Contains("cannot allocate 4096 MB") && Contains("Hash stays '16'") && Contains("info depth 3"));
}

TEST_CASE("threads that cannot be started do not cost the move") {
  const Outcome outcome = run_shell(R"(ulimit -v 300000 && "$0" -o Threads=256)", "go depth 3 searchmoves e2e4\n");
  CHECK(outcome.status == 0);
  CHECK_THAT(outcome.out, Contains("bestmove e2e4"));
}
#endif
