#include <catch2/catch.hpp>

#include "engine/core/line_reader.hpp"
#include "tests/support/games.hpp"
#include "tests/support/talk.hpp"

using namespace gambeta;
using namespace gambeta::test;
using Catch::Contains;
using Catch::EndsWith;
using Catch::StartsWith;

namespace {

const std::string start = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1";
const std::string after_e4_e5 = "Fen: rnbqkbnr/pppp1ppp/8/4p3/4P3/8/PPPP1PPP/RNBQKBNR w KQkq - 0 2\n";

}  // namespace

TEST_CASE("an untidy position with one meaning is taken") {
  const std::string input = GENERATE(
      as<std::string>{}, "\xEF\xBB\xBFposition startpos moves e2e4 e7e5\r\nd\r\n",
      "position startpos moves e2e4 e7e5\rd\r", "\n\n \tposition\t startpos  moves   e2e4\te7e5  \n# a comment\nd",
      "POSITION StartPos MOVES E2E4 E7E5\nD\n", "position startpos e2e4 e7e5\nd\n",
      "position startpos moves e4 e5\nd\n", "position fen startpos moves e2e4 e7e5\nd\n",
      "position " + start + " moves e2e4 e7e5\nd\n", "position fen \"" + start + "\" moves e2e4 e7e5\nd\n",
      "position fen rnbqkbnr/pppp1ppp/8/4p3/4P3/8/PPPP1PPP/RNBQKBNR w KQkq e6 0 2 moves\nd\n",
      "debug on\nregister later\nstop\nponderhit\nposition startpos moves e2e4 e7e5\nucinewgame\nd\n",
      "position startpos moves e2e4\nposition startpos moves e2e4 e7e5\nd\n",
      "position startpos moves e2e4 e7e5 g1f3\nposition startpos moves e2e4 e7e5\nd\n");
  CAPTURE(input);
  CHECK_THAT(talk(input), Contains(after_e4_e5) && !Contains("info string"));
}

TEST_CASE("an untidy option with one meaning is taken") {
  const std::string input = GENERATE("setoption name uci_variant value BULLDOG", "setoption UCI_Variant bulldog",
                                     "setoption name UCI_Variant bulldog", "setoption name UCI Variant = bulldog",
                                     "SetOption  Name  UCI_Variant  Value  \"bulldog\" ");
  CAPTURE(input);
  CHECK_THAT(talk(input + "\nsetoption name Move Overhead 20.0\nsetoption name clearhash\ngo perft 1\n"),
             EndsWith("Nodes searched: 28\n") && !Contains("info string"));
}

TEST_CASE("unknown words are named and skipped") {
  CHECK(talk("joho isready\n") == "info string ignoring 'joho'\nreadyok\n");
  CHECK(talk(std::string("fro\0b\x1B\nisready\n", 15)) ==
        "info string unknown command 'fro?b?': try 'help'\nreadyok\n");
}

TEST_CASE("a refused position is not searched, and the GUI still gets its answer") {
  const auto [command, complaint] = GENERATE(table<std::string, std::string>({
      {"position startpos moves e2e4 e2e5 g1f3", "illegal move 'e2e5' at ply 2: "},
      {"position fen 8/8/8 w - - 0 1", "bad FEN '8/8/8 w - - 0 1' for chess: "},
      {"position fen", "expected 'startpos' or 'fen FEN'"},
      {"position moves e2e4", "bad position 'moves e2e4'"},
      {"position", "bad position ''"},
  }));
  const std::string refused = "position startpos moves e2e4 e7e5\n" + command + "\n";
  const std::string reply = talk(refused + "go depth 1\ngo perft 1\ngo infinite\nstop\ngo ponder\nponderhit\n");
  CHECK_THAT(reply, StartsWith("info string ") && Contains(complaint) && !Contains("info depth") && !Contains("Nodes"));
  CHECK(lines_starting(reply, "bestmove") == std::vector<std::string>(3, "bestmove 0000"));
  CHECK_THAT(talk(refused + "d\n"), Contains(after_e4_e5) && Contains("not the position that was refused"));
  CHECK_NOTHROW(game_at("chess", "", best_move(talk(refused + "position startpos\ngo depth 1\n"))));
}

TEST_CASE("a bad option is named with its cause, and nothing changes") {
  CHECK_THAT(talk("setoption name Hsah value 3\n"), StartsWith("info string unknown option 'Hsah'"));
  CHECK_THAT(talk("setoption\n"), StartsWith("info string unknown option ''"));
  CHECK_THAT(talk("setoption name Hash value lots\n"), Contains("'lots' for Hash") && EndsWith("Hash stays '16'\n"));
  CHECK_THAT(talk("setoption name Threads value 100000\n"), Contains("from 1 to 256"));
  CHECK_THAT(talk("setoption name Switched Off value charm\n"), Contains("'charm' for Switched Off"));
}

TEST_CASE("each search recalls a refused variant or rule until it is set properly") {
  const std::string go = "position startpos\ngo depth 1\n";
  const std::string variant =
      talk("setoption name UCI_Variant value shogi\n" + go + go + "setoption name UCI_Variant value chess\n" + go);
  CHECK(lines_starting(variant, "info string warning: UCI_Variant is still chess, after unknown variant").size() == 2);
  CHECK(lines_starting(variant, "bestmove").size() == 3);
  CHECK_THAT(talk("setoption name Goals value -1\n" + go, {"--variant", "football"}), Contains("Goals is still 1"));
}

TEST_CASE("a rule option applies to the position already sent") {
  const std::string position = "position fen 4k5/P9/10/10/10/10/10/5K4 w - - 0 1";
  const std::string orthodox = "\nsetoption name Promotions value qrbn\n";
  const std::vector<std::string> bulldog{"--variant", "bulldog"};
  CHECK_THAT(talk(position + orthodox + "go perft 1\n", bulldog), EndsWith("Nodes searched: 9\n"));
  CHECK_THAT(talk(position + " moves a7a8a" + orthodox + "go depth 1\n", bulldog),
             Contains("breaks the new rules") && EndsWith("bestmove 0000\n"));
}

TEST_CASE("a go with bad limits says so and still ends") {
  const auto [command, complaint] = GENERATE(table<std::string, std::string>({
      {"go depth many", "bad value 'many' for depth"},
      {"go movetime", "bad value '' for movetime"},
      {"go nodes -5", "bad value '-5' for nodes"},
      {"go dpeth 3", "unknown word 'dpeth'"},
      {"go btime 1000", "no clock for White"},
      {"go depth 1 searchmoves e2e5", "illegal move 'e2e5' in searchmoves"},
      {"go depth 99999999999999999999999 nodes 1", "is cut to 120"},
      {"go depth 0", "info depth 1 "},
      {"go wtime -20 btime 5.5 movestogo 0", "info depth "},
      {"go movetime 0", "info depth "},
  }));
  Child engine(gambeta_command());
  engine.send(command);
  const std::string reply = engine.read_through("bestmove");
  CHECK_THAT(reply, Contains(complaint));
  CHECK_NOTHROW(game_at("chess", "", best_move(reply)));
}

TEST_CASE("a game of 20,000 plies on a line of a megabyte is searched") {
  std::string line = "position startpos moves";
  for (int i = 0; i < 5000; ++i) line += " g1f3 g8f6 f3g1 f6g8" + std::string(200, ' ');
  const std::string reply = talk(line + "e2e4\nd\ngo depth 3\n");
  CHECK_THAT(reply, Contains(" b KQkq - 0 10001\n"));
  CHECK_NOTHROW(game_at("chess", "", "e2e4 " + best_move(reply)));
}

TEST_CASE("a line past the limit is refused whole") {
  const std::string reply = talk("position startpos" + std::string(max_line_bytes, ' ') + "moves e2e4\ngo depth 1\n");
  CHECK_THAT(reply, Contains("is longer than 32 MB") && EndsWith("bestmove 0000\n") && !Contains("unknown command"));
}
