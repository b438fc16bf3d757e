// The files in cases/stored/1/ are format version 1, as Gambeta 1.0.0 wrote them. They are never written again.
#include <catch2/catch.hpp>

#include "engine/core/options.hpp"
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

// Release 564f5c9 wrote these files, and gave the figures.
TEST_CASE("stored variant files, networks, weights, tables and training games open whole") {
  using Catch::Contains;
  const auto path = [](const std::string& name) { return test_path("cases/stored/2/" + name); };
  const auto in_game = [&](std::vector<std::string> arguments, const std::string& input = "") {
    arguments.insert(arguments.end(), {"--variant", "losalamos", "-o", "VariantPath=" + path("variants.ini")});
    return run_gambeta(arguments, input).out;
  };
  CHECK_THAT(in_game({"-o", "EvalFile=" + path("losalamos.nnue")}, "position startpos moves c2c3 d5d4 e1d3\neval\n"),
             Contains("network                   17       0      17\n"));
  CHECK_THAT(in_game({"probe", "-o", "TablePath=" + path("tables"), "--fen", "6/6/3A2/1j4/6/K4k w - - 0 1"}),
             Catch::StartsWith("win 61\n"));
  const std::vector<std::string> bulldog{"--variant", "bulldog10", "-o", "WeightsFile=" + path("bulldog10.weights")};
  CHECK_THAT(run_gambeta(bulldog, "go depth 1\n").out, Contains("left out: bishop_pair, with_own_pawns, pawn_square") &&
                                                           Contains("joker_ward") && !Contains(" passed,") &&
                                                           Contains("bestmove"));
  CHECK_THAT(run_gambeta(bulldog, "eval\n").out, Contains("left out: bishop_pair") && Contains("Evaluation: "));
  CHECK_THAT(run_gambeta({"--variant", "football8", "-o", "EvalFile=" + path("football8.nnue")},
                         "position fen r4b2/7r/2n1b3/8/4QBnq/2N5/6*1/R4BNR b - - 14 8\neval\n")
                 .out,
             Contains("network                   16       0      16\nTotal                    273     272       1\n"));

  const ScratchFolder folder;
  for (const auto& [name, count] : {std::pair("losalamos", 280), {"bulldog10", 84}, {"football", 21}}) {
    std::vector<std::string> arguments(7, path(std::string(name) + ".games"));
    arguments.insert(arguments.begin(), {"train", "--epochs", "1", "--output", folder.path("new.network")});
    CHECK_THAT(run_gambeta(arguments).err, Catch::StartsWith(std::to_string(count) + " games of " + name));
  }
}

TEST_CASE("stored weights keep every group that is still a term") {
  const auto [game, file] = GENERATE(
      table<std::string, std::string>({{"bulldog10", "bulldog10.weights"}, {"losalamos", "losalamos.weights"}}));
  Options options;
  options.set("VariantPath", test_path("cases/stored/2/variants.ini"));
  options.set("UCI_Variant", game);
  const std::string text = read_file(test_path("cases/stored/2/" + file));
  const std::string written = read_weights_file(options.variant(), text).write_groups();
  for (const std::string group : {"passed", "passed_enemy_king", "supported", "tempo", "danger_zone_hit"}) {
    const std::size_t start = text.find('\n' + group + ' ');
    REQUIRE(start != std::string::npos);
    CHECK_THAT(written, Catch::Contains(text.substr(start, text.find('\n', start + 1) - start + 1)));
  }
}

TEST_CASE("counted checks and Chess960's castling come through a file") {
  const auto converted = [](const std::string& input, std::vector<std::string> flags) {
    flags.insert(flags.begin(), {"convert", "-"});
    return run_gambeta(flags, input).out;
  };
  const std::string board = "4k3/8/8/8/8/8/8/R3K3 w - - ";
  CHECK(converted(board + "2+3 0 1 moves a1a8", {"--variant", "3check", "--to", "fen"}) ==
        "R3k3/8/8/8/8/8/8/4K3 b - - 1+3 1 1\n");
  CHECK(converted(board + "0 1 +1+0", {"--variant", "3check", "--to", "fen"}) == board + "2+3 0 1\n");
  const std::string pgn = converted("1k6/8/8/8/8/8/8/5KR1 w K - 0 1 moves f1g1", {"-o", "UCI_Chess960=true"});
  CHECK(converted(pgn, {"--to", "fen"}) == "1k6/8/8/8/8/8/8/5RK1 b - - 1 1\n");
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
