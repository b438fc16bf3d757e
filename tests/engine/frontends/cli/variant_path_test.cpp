#include <catch2/catch.hpp>

#include "tests/support/child.hpp"
#include "tests/support/files.hpp"

namespace gambeta {
namespace {

using Catch::Contains;
using test::run_gambeta;

std::string example_path(const std::string& name) { return test::test_path("../examples/" + name + ".ini"); }

constexpr std::string_view mixed_file = R"([bad:chess]
maxFile = 13
[stale:chess]
stalemateValue = loss
nMoveRule = 2
)";

TEST_CASE("each example loads without a remark, and plays") {
  const auto [name, moves] =
      GENERATE(table<std::string, std::string>({{"capablanca", "28"}, {"small", "10"}, {"hunter", ""}}));
  const test::Outcome listed = run_gambeta({"variants", example_path(name)});
  CHECK(listed.status == 0);
  CHECK(listed.err.empty());
  CHECK_THAT(
      run_gambeta({"--variant", name, "-o", "VariantPath=" + example_path(name)}, "go perft 1\ngo depth 2\n").out,
      Contains("Nodes searched: " + moves) && Contains("bestmove "));
}

TEST_CASE("a bad game is named with its file, line and key, and loses no other") {
  const test::ScratchFolder folder;
  std::string utf16 = "\xFF\xFE";
  for (const char c : mixed_file) utf16 += {c, '\0'};
  const std::string path = folder.write(
      "mixed.ini", GENERATE_COPY(std::string(mixed_file), "\xEF\xBB\xBF" + std::string(mixed_file), utf16));
  const test::Outcome listed = run_gambeta({"variants", path});
  CHECK(listed.status == 1);
  CHECK_THAT(listed.out, Contains("stale "));
  CHECK_THAT(listed.err, Contains(path + ": line 2, game 'bad': key 'maxFile'"));
  CHECK_THAT(run_gambeta({"diagram", "--variant", "bad", "-o", "VariantPath=" + path}).err, Contains("key 'maxFile'"));
}

TEST_CASE("UCI takes the file and the game in either order") {
  const std::string file = "setoption name VariantPath value " + example_path("small") + "\n";
  const std::string game = "setoption name UCI_Variant value small\n";
  const std::string out = run_gambeta({}, GENERATE_COPY(file + game, game + file) + "uci\ngo perft 1\n").out;
  CHECK_THAT(out, Contains(" var small\n") && Contains("uciok\n") && Contains("Nodes searched: 10"));
  CHECK(test::lines_starting(out.substr(out.find("uciok")), "info string").empty());
}

TEST_CASE("XBoard is offered the file's games") {
  const std::string input =
      "xboard\nprotover 2\noption VariantPath=" + example_path("small") + "\nnew\nvariant small\n";
  CHECK_THAT(run_gambeta({}, input).out, Contains(",small,") && Contains("6x6+0_fairy rnqknr/"));
}

TEST_CASE("a defined game's endings have their own words") {
  const test::ScratchFolder folder;
  const std::string option = "VariantPath=" + folder.write("mixed.ini", mixed_file);
  const auto play = [&](const std::string& fen, std::string_view moves) {
    return run_gambeta({"play", "-o", option, "--variant", "stale", "--colour", "both", "--fen", fen}, moves).out;
  };
  CHECK_THAT(play("k7/8/8/1Q6/8/8/PP6/K7 w", "Qb6\n"), Contains("White wins by stalemate: 1-0"));
  CHECK_THAT(play("startpos", "Nf3\nNf6\nNc3\nNc6\n"), Contains("Draw by the 2-move rule"));
}

TEST_CASE("in Spanish a defined C takes a prime") {
  CHECK_THAT(run_gambeta({"convert", "-", "-o", "VariantPath=" + example_path("capablanca"), "--variant", "capablanca",
                          "--letters", "spanish", "--to", "uci"},
                         "1. C'i3 Ch6 2. Ch3 C’i6")
                 .out,
             Contains("h1i3 i8h6 i1h3 h8i6"));
}

TEST_CASE("a defined game's match is passed to a program, and reported with no file") {
  const test::ScratchFolder folder;
  const std::string pgn = folder.path("match.pgn");
  const test::Outcome match =
      run_gambeta({"selfplay", "-o", "VariantPath=" + example_path("small"), "--variant", "small", "--games", "2",
                   "--nodes", "100", "--engine", std::string("cmd='") + GAMBETA_EXECUTABLE + "'", "--pgn", pgn});
  CHECK(match.status == 0);
  CHECK_THAT(match.out, Contains("Games    2") && !Contains("illegal"));
  CHECK(run_gambeta({"report", pgn}).out == match.out);
}

TEST_CASE("a game of witch is read and shown") {
  const std::string moves = "1. Wd3 f5 2. d4 Wg6 3. h3 f4 4. f3 Wg3+ 5. Nxg3 fxg3 6. Qxg3 Ng6 7. Bi3";
  CHECK_THAT(run_gambeta({"diagram", "--variant", "witch", "--moves", moves, "--text"}).out, Contains(":W:"));
  CHECK_THAT(run_gambeta({"diagram", "--variant", "witch", "--moves", moves}).out,
             Contains("#white-witch") && Contains("class=\"transparent\""));
}

}  // namespace
}  // namespace gambeta
