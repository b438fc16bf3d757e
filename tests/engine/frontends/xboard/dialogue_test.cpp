#include <catch2/catch.hpp>

#include "tests/support/games.hpp"
#include "tests/support/talk.hpp"

using namespace gambeta;
using namespace gambeta::test;
using Catch::Contains;
using Catch::EndsWith;
using Catch::Matches;
using Catch::StartsWith;

namespace {

std::string xboard(const std::string& input) { return talk("xboard\nnew\nsd 2\n" + input); }

/// What follows the `setup` and `piece` lines.
std::string in_variant(const std::string& variant, const std::string& input) {
  const std::string reply = xboard("variant " + variant + "\nping 0\n" + input);
  return reply.substr(reply.find("pong 0\n") + 7);
}

std::string only_move(const std::string& reply) {
  const auto moves = lines_starting(reply, "move ");
  REQUIRE(moves.size() == 1);
  return moves.front().substr(5);
}

const std::string back_rank_mate = "setboard 6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1\n";
const std::string three_kick_goal = "setboard rn3k2r/9/9/1B7/9/9/RO7/2R6/5K3 w - - 0 1\n";

}  // namespace

TEST_CASE("protover is answered with the features and options") {
  CHECK_THAT(talk("xboard\nprotover 2\naccepted ping\nrejected nps\n"),
             Contains("variants=\"normal,bulldog,bulldog10,football,football8,witch,") && Contains("highlight=1") &&
                 Contains("option=\"KickDirection -combo *away /// any\"") && Contains("\"SideShots -check 1\"") &&
                 Contains("\"Skill Level -spin 20 0 20\"") && !Contains("UCI_") && EndsWith("feature done=1\n"));
}

TEST_CASE("the engine plays Black after new, and pong waits for its move", "[threads]") {
  const std::string reply = xboard("level 40 0:30 0\ntime 3000\notim 3000\nusermove e2e4\nping 7\n");
  CHECK_THAT(reply, Matches("move ....\npong 7\n"));
  CHECK_NOTHROW(game_at("chess", "", "e2e4 " + only_move(reply)));
}

TEST_CASE("force, go and playother choose the engine's side") {
  CHECK(xboard("force\ne2e4\nusermove e7e5\n").empty());
  CHECK_NOTHROW(game_at("chess", "", "e2e4 e7e5 " + only_move(xboard("force\ne2e4\ne7e5\ngo\n"))));
  CHECK(xboard("force\ne2e4\nplayother\n").empty());
  CHECK_NOTHROW(game_at("chess", "", "e2e4 e7e5 " + only_move(xboard("force\ne2e4\nplayother\ne7e5\n"))));
}

TEST_CASE("undo and remove take moves back") {
  CHECK(xboard("force\ne2e4\nundo\ne2e4\ne7e5\nremove\ne2e4\n").empty());
  CHECK(xboard("force\ne2e4\nremove\ne7e5\n") == "Error (no move to take back): remove\n");
}

TEST_CASE("thinking shows mates as the protocol asks, and the result is claimed") {
  CHECK_THAT(xboard("post\n" + back_rank_mate + "go\n"),
             Contains(" 100001 ") && EndsWith("move a1a8\n1-0 {White mates}\n"));
  CHECK_THAT(xboard("post\nsd 4\nsetboard 7k/R7/8/8/8/8/8/1R2K3 b - - 0 1\ngo\n"), Contains(" -100001 "));
  CHECK(xboard(back_rank_mate + "usermove a1a8\n") == "1-0 {White mates}\n");
  CHECK(xboard("setboard 7k/8/8/8/8/8/r7/K7 w - - 0 1\na1a2\n") == "1/2-1/2 {Draw by insufficient material}\n");
}

TEST_CASE("a question mark hurries the move, and force drops it", "[threads]") {
  const std::string thinking = "xboard\nnew\nst 100000\ngo\n";
  CHECK_THAT(talk(thinking + "?\nping 1\n"), Matches("move ....\npong 1\n"));
  CHECK_THAT(talk(thinking + "ping 1\n?\n"), Matches("move ....\npong 1\n"));
  for (const char* command : {"force\n", "new\n", "result 1-0 {resign}\n"}) {
    CHECK(talk(thinking + command + "ping 1\n") == "pong 1\n");
  }
  CHECK(talk(thinking + "quit\n").empty());
}

TEST_CASE("pondering holds nothing up", "[threads]") {
  Child engine(gambeta_command());
  engine.send("xboard\nnew\nhard\nsd 4\ne2e4");
  const std::string first = only_move(engine.read_through("move"));
  engine.send("ping 1");
  CHECK(engine.read_through("pong") == "pong 1\n");
  engine.send("a2a3");
  CHECK_NOTHROW(game_at("chess", "", "e2e4 " + first + " a2a3 " + only_move(engine.read_through("move"))));
  engine.close_input();
  CHECK(engine.wait().status == 0);
}

TEST_CASE("analysis follows the board and never moves", "[threads]") {
  Child engine(gambeta_command());
  engine.send("xboard\nnew\nforce\npost\nanalyze");
  engine.read_through("2 ");
  engine.send(".");
  CHECK_THAT(engine.read_through("stat01"), EndsWith(" 20\n"));
  engine.send(back_rank_mate + "e1e2\nundo");
  engine.send("ping 1");
  engine.read_through("pong 1");
  engine.send("hint\nexit\nping 2");
  CHECK_THAT(engine.read_through("pong 2"), Contains("Hint: a1a8\n") && !Contains("move"));
}

TEST_CASE("bad input is refused with its cause") {
  CHECK(xboard("dance now\n") == "Error (unknown command): dance now\n");
  CHECK(xboard("level 40\nst soon\n") ==
        "Error (expected moves, minutes and increment): level 40\nError (expected a number): st soon\n");
  CHECK(xboard("level 40 25+5 0.5\nst 0.05\ntime -3\nmemory 2\ncores 1\noption Skill Level=3\noption Clear Hash\n")
            .empty());
  CHECK_THAT(xboard("option Skill Level=99\n"), StartsWith("tellusererror Bad value '99' for Skill Level"));
  CHECK_THAT(in_variant("bulldog", "usermove i1i4\n"),
             Matches(R"(Illegal move \(your joker has no power.*\): i1i4\n)"));
  CHECK_THAT(xboard("usermove @@@@\n"), StartsWith("Illegal move (there is no passing)"));
}

TEST_CASE("nothing is played after a refused position or variant") {
  const std::string refused =
      GENERATE("setboard 8/8/8/8/8/8/8/8 w - - 0 1\n", "setboard\n", "edit\n", "variant shogi\n");
  const std::string reply = xboard(refused + "usermove e2e4\ngo\nhint\n");
  CHECK_THAT(reply, Contains("Illegal move (no position is set up") && Contains("tellusererror Illegal position"));
  CHECK(lines_starting(reply, "move").empty());
  CHECK_THAT(xboard(refused + "new\nsd 1\ngo\n"), Contains("\nmove "));
}

TEST_CASE("each variant's board is sent") {
  CHECK_THAT(xboard("variant bulldog\n"),
             Contains(" 10x8+0_fairy rjnbkqbnar/gppppppppg/10/10/10/10/GPPPPPPPPG/RANBQKBNJR w KQkq - 0 1\n") &&
                 Contains("piece K& tKisO3\n"));
  CHECK_THAT(xboard("variant football8\n"), Contains(" 8x8+0_lion rnbq1bnr/8/8/4O3/8/8/8/RNBQ1BNR w - - 0 1\n"));
  CHECK(xboard("variant normal\n").empty());
}

TEST_CASE("ten ranks are numbered from 0") {
  CHECK(in_variant("bulldog10", "force\nlift e1\ne1e4\n") == "highlight 10/10/10/10/10/4Y5/4Y5/4Y5/10/10\n");
  CHECK_THAT(in_variant("bulldog10", "force\ne2e5\n"), Matches(R"(Illegal move \(.* e2\b.*\): e2e5\n)"));
  CHECK(in_variant("bulldog10", "setboard 4k5/R9/10/10/10/10/10/10/10/1R3K4 w - - 0 1\ngo\n") ==
        "move b0b9\n1-0 {White mates}\n");
  CHECK(in_variant("bulldog10", "force\nsetboard 4k5/10/10/2P7/1p8/10/10/10/10/5K4 w - b7 0 1\nc6b7\n").empty());
}

TEST_CASE("a promotion offers the pieces that the rules allow") {
  const std::string position = "force\nsetboard 1r2k5/P9/10/10/10/10/10/5K4 w - - 0 1\nlift a7\nput a8\nput a6\n";
  CHECK(in_variant("bulldog", position + "a7a8j\n") == "highlight MM8/10/10/10/10/10/10/10\nchoice QRBNGAJ\n");
  CHECK_THAT(in_variant("bulldog", "option Promotions=nq\n" + position), EndsWith("choice QN\n"));
}

TEST_CASE("a joker captures en passant in two legs") {
  const std::string position = "force\nsetboard 4k5/4p5/10/3J6/10/10/10/5K4 b - - 0 1\ne7e5\n";
  CHECK_THAT(
      in_variant("bulldog", position + "lift d5\nput e5\nlift e5\nput e6\nusermove d5e5,e5e6\n"),
      Contains("highlight 10/10/3Y6/4C5/10/10/10/10\nhighlight 10/10/4Y5/10/10/10/10/10\n") && !Contains("Illegal"));
  // The pawn would queen, so the engine must take it.
  CHECK_THAT(talk("xboard\nnew\nvariant bulldog\nsd 6\ngo\n",
                  {"--variant", "bulldog", "--fen", "4k5/10/10/Jp8/10/10/10/9K w - b6 0 1 P"}),
             Contains("move a5b5,\nmove b5b6\n"));
}

TEST_CASE("with Explain Moves any square may be tried, and the reason pops up") {
  CHECK_THAT(xboard("option Explain Moves=1\nlift g1\ng1g3\n"),
             StartsWith("highlight TTTTTTTT/TTTTTTTT/TTTTTTTT/TTTTTTTT/TTTTTTTT/TTTTTYTY/TTTTTTTT/TTTTTT1T\n") &&
                 Contains("\nIllegal move (") && Contains("\ntellusererror "));
}

TEST_CASE("a person's football turn is filled out with null moves") {
  CHECK(in_variant("football", "d1d4\nlift e5\n") == "move @@@@\nhighlight 9/7Y1/6Y2/5Y3/9/9/9/9/9\n");
  for (const char* turn : {"d1d4\ne5g7\n", "d1d4\n@@@@\n"}) {
    CHECK_THAT(in_variant("football", turn), Matches("move @@@@\nmove ....\nmove ....\nmove @@@@\n"));
  }
  CHECK_THAT(in_variant("football", "a1a2\n"), Matches("move @@@@\nmove @@@@\nmove ....\nmove ....\nmove @@@@\n"));
  CHECK_THAT(in_variant("football", "@@@@\nd1d4\na1a2\ne5e9\n"),
             Matches(R"(Illegal move \(there is no passing.*\nmove @@@@\nIllegal move \(only the ball.*\n)"
                     R"(Illegal move \(no kicks take the ball to e9.*\n)"));
}

TEST_CASE("a chain of kicks is one ply") {
  const std::string goal = "1-0 {White scores the winning goal}\n";
  CHECK(in_variant("football", three_kick_goal + "lift b3\nb3e9\n") ==
        "highlight 2G1R4/2GG5/2G6/2G6/2G6/2GG5/2YYYYYYY/5G3/6G2\nmove @@@@\nmove @@@@\n" + goal);
  CHECK_THAT(in_variant("football", three_kick_goal + "computer\ngo\n"), EndsWith("move @@@@\nmove b3e9\n"));
}

TEST_CASE("the ball changes colour for a person who plays Black") {
  CHECK_THAT(in_variant("football", "go\n"), Contains("_lion rnbq1knbr/9/9/9/4o4/") && EndsWith("move @@@@\n"));
  CHECK_THAT(in_variant("football", "force\na1a2\n@@@@\n@@@@\na9a8\n@@@@\n@@@@\ngo\n"),
             StartsWith("telluser XBoard lets only White drag this ball"));
}

TEST_CASE("another engine's null moves are waited for") {
  CHECK(in_variant("football", "force\ncomputer\nd1d4\ngo\n").empty());
  CHECK(lines_starting(in_variant("football", "force\ncomputer\nd1d4\ngo\n@@@@\ne5g7\n"), "move").size() == 3);
}

TEST_CASE("three removes take back a football round") {
  CHECK_THAT(in_variant("football", "a1a2\nping 1\nremove\nremove\nremove\na1a3\n"),
             Contains("telluser A turn is three plies") && !Contains("Illegal") && !Contains("Error"));
}

TEST_CASE("a football match is cut to fit XBoard, and the user is told") {
  CHECK_THAT(xboard("option Rounds=500\noption Goals=3\nvariant football\n"),
             EndsWith("telluser In XBoard this match ends at the first goal or after 166 rounds.\n"));
  CHECK(in_variant("football", "option Rounds=1\nforce\na1a2\n@@@@\n@@@@\na9a8\n@@@@\n@@@@\n") ==
        "1/2-1/2 {Draw after the last round}\n");
}
