#include <catch2/catch.hpp>
#include <cstdlib>
#include <thread>

#include "engine/frontends/protocol/protocol.hpp"
#include "tests/support/child.hpp"
#include "variants/board/random.hpp"
#include "variants/board/text.hpp"

// Commands in any order and at any pace must neither crash nor hang the engine, nor go unanswered.
using namespace gambeta;
using namespace gambeta::test;

namespace {

/// GAMBETA_STORMS asks for a longer run.
int storms() {
  const char* const asked = std::getenv("GAMBETA_STORMS");
  return asked != nullptr ? std::atoi(asked) : 6;
}

std::string storm(const std::string& commands, Random& random) {
  const std::vector<std::string_view> choices = split(commands, '|');
  std::string input;
  for (int i = 0; i < 150; ++i) input.append(choices[random.below(choices.size())]).append("\n");
  return input;
}

/// Feeds the input in pieces, with pauses in which searches start, report and end.
std::string reply_at_any_pace(const std::string& input, Random random) {
  const ByteSource paced = [source = source_of(input), random](std::span<char> buffer) mutable {
    std::this_thread::sleep_for(std::chrono::microseconds(random.below(3000)));
    return source(buffer.first(1 + random.below(40)));
  };
  std::string reply;
  Session session;
  session.set_option(option::hash, "1");
  Channel channel(paced, [&](std::string_view lines) { reply += lines; });
  run_protocol(session, channel);
  return reply;
}

}  // namespace

TEST_CASE("in a storm of UCI every go gets one move", "[threads]") {
  const std::string commands =
      "uci|isready|isready|ucinewgame|stop|stop|stop|ponderhit|d|eval|nonsense||go|go infinite|go depth 2|go nodes 300|"
      "go movetime 1|go mate 1|go wtime 5 btime 5|go ponder wtime 9 btime 9|go ponder|go depth x|"
      "go depth 1 searchmoves e2e4 d1d4|position startpos|position startpos|position startpos moves e2e4|"
      "position startpos moves d1d4,e5g7|position startpos moves f2f3 e7e5 g2g4 d8h4|position fen 8/8|"
      "setoption name UCI_Variant value bulldog|setoption name UCI_Variant value bulldog10|"
      "setoption name UCI_Variant value football|setoption name UCI_Variant value chess|setoption name UCI_Variant|"
      "setoption name Hash value 1|setoption name Hash value 2|setoption name Clear Hash|setoption name Threads value "
      "2|"
      "setoption name Threads value 1|setoption name MultiPV value 3|setoption name Skill Level value 3|"
      "setoption name KickAfterMove value false|setoption name KickAfterMove value true|setoption name Rounds value 1";
  const int seed = GENERATE(range(0, storms()));
  Random random(seed);
  const std::string input = storm(commands, random) + "quit\n";
  const std::string reply = reply_at_any_pace(input, random);
  CAPTURE(seed);
  CHECK(lines_starting(reply, "bestmove ").size() == lines_starting(input, "go").size());
  CHECK(lines_starting(reply, "readyok").size() == lines_starting(input, "isready").size());
}

TEST_CASE("in a storm of CECP every ping gets its pong", "[threads]") {
  const std::string commands =
      "protover 2|new|new|variant bulldog|variant bulldog10|variant football|variant football|variant football8|"
      "variant x|force|go|go|go|playother|white|?|?|?|ping 1|ping "
      "1|undo|remove|post|nopost|hard|easy|analyze|exit|.|bk|"
      "computer|result * {x}|level 2 0:01 0|st 0.002|sd 1|time 1|otim 1|memory 1|memory 2|cores 2|cores 1|"
      "option MultiPV=2|option Clear Hash|option Rounds=1|option Rounds=9|option KickAfterMove=0|option Explain "
      "Moves=1|"
      "e2e4|e7e5|e1e4|d1d4|d9d6|e5g7|e5e3|a1a2|@@@@|@@@@|usermove|lift e5|lift e2|put e4|lift z0|setboard x|"
      "setboard 6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1|setboard rn3k2r/9/9/1B7/9/9/Ro7/2R6/5K3 w - - 0 1|b3e9|nonsense";
  const int seed = GENERATE(range(0, storms()));
  Random random(seed);
  const std::string input = "xboard\n" + storm(commands, random) + "hint\nping 1\nquit\n";
  CAPTURE(seed);
  CHECK(lines_starting(reply_at_any_pace(input, random), "pong 1").size() == lines_starting(input, "ping").size());
}

TEST_CASE("xboard switches the protocol at any point") {
  CHECK_THAT(protocol_reply("go depth 1\nxboard\nping 3\nuci\n"),
             Catch::Contains("bestmove") && Catch::EndsWith("pong 3\nError (unknown command): uci\n"));
}
