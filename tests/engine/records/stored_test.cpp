// The files in cases/stored/1/ are format version 1, as Gambeta 1.0.0 wrote them. They are never written again.
#include <catch2/catch.hpp>

#include "tests/support/child.hpp"
#include "tests/support/files.hpp"

namespace gambeta::test {
namespace {

std::string stored(const std::string& name) { return test_path("cases/stored/1/" + name); }

std::string output_of(const std::vector<std::string>& arguments) {
  const Outcome outcome = run_gambeta(arguments);
  CHECK(outcome.status == 0);
  CHECK(outcome.err.empty());
  return outcome.out;
}

}  // namespace

TEST_CASE("stored games and positions open whole") {
  CHECK(output_of({"convert", stored("games.pgn")}) == read_file(stored("games.pgn")));
  CHECK(output_of({"convert", stored("games.pgn"), "--to", "fen"}) == read_file(stored("positions.fen")));
  CHECK(output_of({"convert", stored("positions.fen"), "--to", "fen"}) == read_file(stored("positions.fen")));
}

TEST_CASE("a stored match gives the same report, and is carried on") {
  CHECK(output_of({"report", stored("match.pgn")}) == read_file(stored("match.txt")));
  const ScratchFolder folder;
  const std::string path = folder.write("match.pgn", read_file(stored("match.pgn")));
  const Outcome outcome = run_gambeta({"selfplay", "--variant", "football8", "-o", "Rounds=8", "--engine", "random",
                                       "--engine", "random", "--games", "6", "--pgn", path});
  CHECK(outcome.status == 0);
  CHECK_THAT(outcome.err, Catch::Contains("already holds 4 games"));
  CHECK_THAT(outcome.out, Catch::Contains("Games    6\n"));
  CHECK(read_file(path).starts_with(read_file(stored("match.pgn"))));
}

}  // namespace gambeta::test
