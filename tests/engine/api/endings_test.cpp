#include <catch2/catch.hpp>
#include <thread>

#include "ask.hpp"
#include "engine/records/reader.hpp"
#include "tests/support/child.hpp"
#include "tests/support/files.hpp"

using namespace gambeta;
using namespace gambeta::test;

namespace {

/// A position in which White, to move, lets a very short time run out.
struct TimeUp {
  std::string variant;
  std::string fen;
  std::string late_move;
  std::vector<std::string> play_flags;
  std::vector<std::string> selfplay_flags;
  std::string field;  ///< Of the API's position.
  std::string result;
};

std::string result_in(const std::string& path) {
  return std::string(result_text(records::read_games(read_file(path)).at(0).record.result));
}

std::string in_the_terminal(const TimeUp& game, const ScratchFolder& folder) {
  std::vector<std::string> arguments{"play", "--variant", game.variant, "--fen", game.fen, "--colour", "both"};
  arguments.insert(arguments.end(), game.play_flags.begin(), game.play_flags.end());
  Child terminal(gambeta_command(arguments));
  terminal.send("fen");
  terminal.read_through(game.fen);
  std::this_thread::sleep_for(std::chrono::milliseconds(100));
  terminal.send(game.late_move);
  terminal.send("save " + folder.path("played.pgn"));
  terminal.close_input();
  terminal.wait();
  return result_in(folder.path("played.pgn"));
}

std::string in_self_play(const TimeUp& game, const ScratchFolder& folder) {
  const std::string slow =
      "cmd='" + test_path("bench/selfplay/mock_engine.sh") + "' arg=late arg='" + folder.path() + "'";
  std::vector<std::string> arguments{"selfplay", "--variant", game.variant, "--games", "1", "--random-plies", "0"};
  arguments.insert(arguments.end(), {"--book", folder.write("book.epd", game.fen), "--pgn", folder.path("match.pgn")});
  arguments.insert(arguments.end(), game.selfplay_flags.begin(), game.selfplay_flags.end());
  if (game.variant == "chess") arguments.insert(arguments.end(), {"--engine", slow});
  const Outcome outcome = run_gambeta(arguments);
  INFO(outcome.err);
  REQUIRE(outcome.status == 0);
  return result_in(folder.path("match.pgn"));
}

std::string in_the_api(const TimeUp& game) {
  const Json position = ask("position", {{"variant", game.variant}, {"fen", game.fen}, {"rules", {{"Goals", 0}}}});
  REQUIRE(position["result"] == "*");
  return position.at(Json::json_pointer(game.field));
}

}  // namespace

TEST_CASE("The terminal, self-play and the API agree on what happens when time runs out") {
  const TimeUp game = GENERATE(TimeUp{"chess",
                                      "4k3/8/8/8/8/8/8/Q3K3 w - - 0 1",
                                      "Qa2",
                                      {"--tc", "0.001"},
                                      {"--tc", "0.001"},
                                      "/resultOnTime",
                                      "1/2-1/2"},
                               TimeUp{"chess",
                                      "4k2r/8/8/8/8/8/8/Q3K3 w - - 0 1",
                                      "Qa2",
                                      {"--tc", "0.001"},
                                      {"--tc", "0.001"},
                                      "/resultOnTime",
                                      "0-1"},
                               TimeUp{"football",
                                      "r8/9/9/9/4*4/9/9/9/R8 w - - 0 9 5-1",
                                      "Ra2",
                                      {"--minutes", "0.001"},
                                      {"--playing-time", "0.001", "--nodes", "50000", "-o", "Goals=0"},
                                      "/match/resultAtFullTime",
                                      "1-0"});
  CAPTURE(game.fen);
  const ScratchFolder folder;
  CHECK(in_the_terminal(game, folder) == game.result);
  CHECK(in_self_play(game, folder) == game.result);
  CHECK(in_the_api(game) == game.result);
}
