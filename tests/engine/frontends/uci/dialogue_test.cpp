#include <catch2/catch.hpp>
#include <csignal>

#include "tests/support/games.hpp"
#include "tests/support/talk.hpp"
#include "variants/registry.hpp"

using namespace gambeta;
using namespace gambeta::test;
using Catch::Contains;
using Catch::EndsWith;
using Catch::Matches;
using Catch::StartsWith;

TEST_CASE("uci names the engine and its options") {
  const std::string reply = talk("uci\nisready\n");
  CHECK_THAT(reply, StartsWith("id name Gambeta ") && EndsWith("uciok\nreadyok\n"));
  for (const char* option :
       {("UCI_Variant type combo default chess var bulldog var bulldog10 var football var football8 var chess var "
         "witch var fischerandom "),
        "Hash type spin default 16 min 1", "Clear Hash type button\n", "MultiPV type spin default 1 min 1",
        "Ponder type check default false\n", "Move Overhead type spin", "Threads type spin default 1 min 1",
        "Skill Level type spin default 20 min 0 max 20\n", "Switched Off type string default <empty>\n",
        "Promotions type string default QRBNGAJ\n", "OverProtection type check default true\n",
        "Goals type spin default 1 min 0", "Rounds type spin default 100 min 0",
        "KickDirection type combo default away var away var any\n", "KickAfterMove type check default true\n",
        "SideShots type check default true\n"}) {
    CHECK_THAT(reply, Contains(std::string("\noption name ") + option));
  }
}

TEST_CASE("UCI_AnalyseMode stops contempt") {
  const auto nodes = [](const std::string& option) {
    const auto lines =
        lines_starting(talk("setoption name UCI_Variant value football\nsetoption name " + option +
                            "\nposition fen rnbq1knbr/9/9/9/4*4/9/9/9/RNBQ1KNBR w - - 0 31\ngo depth 5\n"),
                       "info depth 5");
    REQUIRE(!lines.empty());
    return std::stoi(lines.back().substr(lines.back().find(" nodes ") + 7));
  };
  CHECK(nodes("UCI_AnalyseMode value true") == nodes("Contempt value 0"));
  CHECK(nodes("UCI_AnalyseMode value true") != nodes("UCI_AnalyseMode value false"));
}

TEST_CASE("a piped search finishes, with its totals before a legal move", "[threads]") {
  for (const Variant* variant : all_variants()) {
    const std::string name(variant->name);
    const std::string reply = talk("setoption name UCI_Variant value " + name + "\nposition startpos\ngo depth 3\n");
    const auto lines = lines_starting(reply, "");
    REQUIRE(lines.size() >= 2);
    const std::string& totals = lines[lines.size() - 2];
    CHECK_THAT(totals, Matches(R"(info depth 3 seldepth \d+ multipv 1 score cp -?\d+ nodes \d+ nps \d+ )"
                               R"(hashfull \d+ time \d+ pv .+)"));
    const std::string pv = totals.substr(totals.find(" pv ") + 4);
    CHECK_THAT(pv, StartsWith(best_move(reply)));
    CHECK_NOTHROW(game_at(name, "", pv));
  }
}

TEST_CASE("mates are reported in moves, for the side to move") {
  const std::string mating = talk("position fen 6k1/5ppp/8/8/8/8/8/R3K3 w - -\ngo mate 1\n");
  CHECK_THAT(mating, Contains("score mate 1 "));
  CHECK(best_move(mating) == "a1a8");
  CHECK_THAT(talk("position fen 7k/R7/8/8/8/8/8/1R2K3 b - -\ngo depth 4\n"), Contains("score mate -1 "));
}

TEST_CASE("there is no move only when no move is legal") {
  const std::string mated = talk("position startpos moves f2f3 e7e5 g2g4 d8h4\ngo depth 3\n");
  CHECK_THAT(mated, Contains("score mate 0 ") && EndsWith("bestmove (none)\n"));
  CHECK(best_move(talk("position fen 7k/5Q2/8/8/8/8/8/K7 b - -\ngo depth 3\n")) == "(none)");
  for (const std::string drawn : {"7k/8/8/8/8/8/8/K7 w - - 0 1", "7k/8/8/8/8/8/8/KR6 w - - 100 90"}) {
    CHECK_NOTHROW(game_at("chess", drawn, best_move(talk("position fen " + drawn + "\ngo depth 3\n"))));
  }
}

TEST_CASE("searchmoves and MultiPV choose the root's moves") {
  const std::string reply = talk("setoption name MultiPV value 5\ngo searchmoves a2a3 h2h3 depth 3\n");
  CHECK_THAT(reply, Contains("multipv 2 ") && !Contains("multipv 3 "));
  CHECK_THAT(best_move(reply), Matches("a2a3|h2h3"));
}

TEST_CASE("isready and stop are answered during a search", "[threads]") {
  const std::string go = GENERATE("go infinite", "go movetime 10000000", "go", "go ponder depth 1");
  Child engine(gambeta_command());
  engine.send(go);
  engine.read_through("info depth 1 ");
  engine.send("setoption name MultiPV value 2\nisready");
  CHECK_THAT(engine.read_through("readyok"), !Contains("bestmove"));
  engine.send("stop");
  CHECK_NOTHROW(game_at("chess", "", best_move(engine.read_through("bestmove"))));
  engine.send("stop\nquit");
  const Outcome end = engine.wait();
  CHECK(end.status == 0);
  CHECK(end.out.empty());
}

TEST_CASE("an infinite search holds its move back even when it has nothing to search", "[threads]") {
  Child engine(gambeta_command());
  engine.send("position startpos moves f2f3 e7e5 g2g4 d8h4\ngo infinite\nisready\nd");
  CHECK_THAT(engine.read_through("Status: 0-1 checkmate"), !Contains("bestmove"));
  engine.send("stop");
  CHECK(best_move(engine.read_through("bestmove")) == "(none)");
}

TEST_CASE("after ponderhit the limits count", "[threads]") {
  Child engine(gambeta_command());
  engine.send("position startpos moves e2e4\ngo ponder wtime 200 btime 200");
  engine.read_through("info depth 2 ");
  engine.send("ponderhit");
  CHECK_NOTHROW(game_at("chess", "", "e2e4 " + best_move(engine.read_through("bestmove"))));
}

TEST_CASE("a search without an end stops at the end of input, at quit and at the next go", "[threads]") {
  for (const char* input : {"go infinite\n", "go\n", "go ponder movetime 10000000\n", "go movetime 10000000\nquit\n"}) {
    CHECK(lines_starting(talk(input), "bestmove").size() == 1);
  }
  CHECK(lines_starting(talk("go infinite\ngo infinite\ngo depth 1\n"), "bestmove").size() == 3);
  CHECK(lines_starting(talk("go depth 100\ngo depth 100\nstop\n"), "bestmove").size() == 2);
}

TEST_CASE("piped commands wait their turn behind a search", "[threads]") {
  const std::string reply =
      talk("go depth 5\nsetoption name Hash value 2\nposition startpos moves e2e4\nd\ngo depth 4\n");
  const std::size_t first_move = reply.find("bestmove");
  CHECK(reply.find("info depth 5 ") < first_move);
  CHECK(reply.find("Fen: ") > first_move);
  CHECK_THAT(reply.substr(first_move), Contains("info depth 4 "));
  CHECK_NOTHROW(game_at("chess", "", "e2e4 " + best_move(reply)));
}

TEST_CASE("a node-limited search repeats after ucinewgame and Clear Hash") {
  const std::string go = "go nodes 5000\n";
  const auto lines = lines_starting(talk(go + "ucinewgame\n" + go + "setoption name Clear Hash\n" + go), "");
  std::vector<std::string> endings;
  for (std::size_t i = 1; i < lines.size(); ++i) {
    const std::string& totals = lines[i - 1];
    if (lines[i].starts_with("bestmove")) endings.push_back(totals.substr(0, totals.find(" nps")) + lines[i]);
  }
  REQUIRE(endings.size() == 3);
  CHECK(endings[1] == endings[0]);
  CHECK(endings[2] == endings[0]);
}

TEST_CASE("go perft counts each move, and quit waits for it") {
  const std::string reply = talk("setoption name UCI_Variant value bulldog\ngo perft 4\nisready\nquit\n");
  CHECK_THAT(reply, EndsWith("\nNodes searched: 957661\nreadyok\n"));
  CHECK(lines_starting(reply, "").size() == 28 + 2);
  CHECK_THAT(talk("go perft 2\n"), Contains("e2e4: 20\n"));
  CHECK_THAT(talk("go perft 30\nstop\n"), EndsWith("perft stopped\n"));
}

TEST_CASE("d gives the board, the FEN and the status") {
  const std::string reply = talk("position startpos moves c1d3\nd\n", {"--variant", "bulldog"});
  CHECK_THAT(reply, Contains(" 2 (G)(P)(P) P ") && Contains("Black's joker moves as a knight"));
  CHECK_THAT(reply, EndsWith("Fen: rjnbkqbnar/gppppppppg/10/10/10/3N6/GPPPPPPPPG/RA1BQKBNJR b KQkq - 1 1 n\n"
                             "Status: * playing\n"));
  CHECK_THAT(talk("position startpos moves d1d4,e5e9\nd\n", {"--variant", "football", "-o", "KickDirection=any"}),
             Contains("[*]") && EndsWith("Status: 1-0 goals\n"));
}

TEST_CASE("eval adds its terms up") {
  const auto lines = lines_starting(talk("position startpos moves e2e4\neval\n", {"--variant", "bulldog"}), "");
  REQUIRE(lines.size() > 5);
  const auto lead = [](const std::string& line) { return std::stoi(line.substr(line.rfind(' '))); };
  int sum = 0;
  for (std::size_t i = 1; i + 2 < lines.size(); ++i) sum += lead(lines[i]);
  CHECK(sum == lead(lines[lines.size() - 2]));
  CHECK(lines.back() == "Evaluation: " + std::to_string(sum) + " centipawns for White");
}

TEST_CASE("Ctrl-C ends a search with its move") {
  Child engine(gambeta_command());
  engine.send("go infinite");
  engine.read_through("info depth 1 ");
  engine.signal(SIGINT);
  const Outcome end = engine.wait();
  CHECK(end.status == 130);
  CHECK(lines_starting(end.out, "bestmove").size() == 1);
}

TEST_CASE("the engine leaves when its output is gone", "[threads]") {
  Child engine(gambeta_command());
  engine.close_output();
  engine.send("go infinite");
  const Outcome closed = engine.wait();
  CHECK(closed.status == 0);
  CHECK(closed.err.empty());

  const Outcome full = run_shell(R"("$0" >/dev/full)", "go depth 100\n");
  CHECK(full.status == 1);
  CHECK_THAT(full.err, Contains("No space left"));
}
