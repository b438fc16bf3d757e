#include <catch2/catch.hpp>

#include <csignal>

#include "tests/support/child.hpp"
#include "tests/support/files.hpp"

namespace gambeta::test {

// With assertions on, even a table of chess is slow.
#ifdef NDEBUG
using Catch::Contains;

TEST_CASE("A table is solved once, probed, played from, and named if it cannot be trusted") {
  const ScratchFolder folder;
  const std::string option = "TablePath=" + folder.path();
  const std::vector<std::string> solve{"tables", "KRvKN", "-o", option};
  const std::string fen = "7n/8/8/8/8/2K5/8/k6R b - - 0 1";
  const std::vector<std::string> probe{"probe", "--fen", fen, "-o", option};
  CHECK_THAT(run_gambeta(probe).err, Contains("solve it with gambeta tables --variant chess KRvKN"));

  Child interrupted(gambeta_command({"tables", "KRvK", "KRvKN", "-o", option}));
  interrupted.read_through("| KRvK ");
  interrupted.signal(SIGINT);
  CHECK(interrupted.wait().status == 130);
  const Outcome solved = run_gambeta(solve);
  CHECK_THAT(solved.err, Contains("KRvKN: solved") && !Contains("KRvK: solved"));
  // The longest mate with rook against knight is known to take 40 moves.
  CHECK_THAT(solved.out, Contains(" | 40 | "));
  const Outcome verdict = run_gambeta(probe);
  CHECK_THAT(verdict.out, Catch::StartsWith("loss ") && Contains("White mates in"));
  CHECK_THAT(run_gambeta({"-o", option}, "position fen " + fen + "\ngo depth 5\n").out,
             Contains("score mate") && Contains(" tbhits "));

  const std::string path = folder.path("chess/KRvKN.table");
  const std::string bytes = read_file(path);
  const auto flipped = [&](std::size_t at) {
    return std::string(bytes).replace(at, 1, 1, static_cast<char>(bytes[at] ^ 2));
  };
  for (const auto& [spoilt, cause] : std::vector<std::pair<std::string, std::string>>{
           {bytes.substr(0, bytes.size() / 2), "torn or damaged"},
           {"", "torn or damaged"},
           {flipped(bytes.size() / 2), "torn or damaged"},
           {flipped(8), "format version 3"},
           {flipped(0), "not a table"},
           {read_file(folder.path("chess/KRvK.table")), "another ending or other rules"}}) {
    write_file(path, spoilt);
    const Outcome refused = run_gambeta(probe);
    CHECK(refused.out.empty());
    CHECK_THAT(refused.err, Contains("KRvKN.table") && Contains(cause));
    CHECK_THAT(run_gambeta({"-o", option}, "position fen " + fen + "\ngo depth 1\n").out,
               Contains(cause) && Contains("bestmove"));
  }
}
#endif

TEST_CASE("tables and probe say why they cannot") {
  const auto error = [](const std::vector<std::string>& arguments) { return run_gambeta(arguments).err; };
  CHECK_THAT(error({"tables"}), Catch::Contains("name the endings"));
  CHECK_THAT(error({"tables", "KQvK", "--variant", "football", "-o", "TablePath=unused"}),
             Catch::Contains("has no endgame tables"));
  CHECK_THAT(error({"probe"}), Catch::Contains("the position has 32 men"));
}

}  // namespace gambeta::test
