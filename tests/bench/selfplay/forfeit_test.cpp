#include <algorithm>
#include <csignal>
#include <fstream>

#include "bench/report/standings.hpp"
#include "matches.hpp"

using namespace gambeta;
using namespace gambeta::test;
using Catch::Contains;

namespace {

const std::string mate_in_one = "6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1";

std::string mock(const std::string& fault, const ScratchFolder& folder) {
  return "name=mock cmd='" + test_path("bench/selfplay/mock_engine.sh") + "' arg=" + fault + " arg='" + folder.path() +
         "'";
}

/// An ended process that nobody has waited for does not count.
bool is_running(std::string_view id) {
  std::string status;
  std::getline(std::ifstream("/proc/" + std::string(id) + "/stat"), status);
  return !status.empty() && status.at(status.rfind(')') + 2) != 'Z';
}

bool any_mock_runs(const ScratchFolder& folder) {
  const std::string ids = read_file(folder.path("pids"));
  return std::ranges::any_of(split_words(ids), is_running);
}

}  // namespace

TEST_CASE("a fault forfeits one game, and the match goes on with a restarted engine") {
  const auto [fault, ending, termination, reason] = GENERATE(table<const char*, const char*, const char*, const char*>({
      {"illegal", "illegal-move", "rules infraction", "plays 'a1a1)'"},
      {"none", "illegal-move", "rules infraction", "plays '(none)'"},
      {"crash", "crash", "abandoned", "ends with exit status 3"},
  }));
  const ScratchFolder folder;
  const Outcome outcome = run_selfplay("--games 2 --depth 1 --max-moves 6 --pgn " + folder.path("games"),
                                       {"--engine", mock(fault, folder) + " arg='" GAMBETA_EXECUTABLE "'"});
  CHECK(outcome.status == 1);
  CHECK_THAT(outcome.out, Contains("Elo      no rating: ") && Contains("1 of 2 games"));
  const Outcome report = run_gambeta({"report", folder.path("games"), "--json"});
  CHECK(report.status == 1);
  CHECK_THAT(report.out, Contains("\"elo\": null") && Contains("\"unrated\": \"no rating: "));
  CHECK_THAT(outcome.err, Contains("Game 1: White forfeits: mock"));
  const auto games = games_in(folder.path("games"));
  CHECK(games.at(1).result == Result::black_wins);
  CHECK(games.at(1).tag("Ending") == ending);
  CHECK(games.at(1).tag("Termination") == termination);
  CHECK_THAT(games.at(1).line.moves.back().comment, Contains(reason));
  CHECK(games.at(2).tag("Ending") == "max-moves");
  CHECK(soon([&] { return !any_mock_runs(folder); }));
}

TEST_CASE("one illegal move costs a match its rating, and one crash in twenty games does not") {
  CHECK(selfplay::Totals{.games = 1000, .endings = {{"illegal-move", 1}}}.reason_for_no_rating());
  CHECK(selfplay::Totals{.games = 20, .endings = {{"crash", 1}, {"hang", 1}}}.reason_for_no_rating());
  CHECK_FALSE(selfplay::Totals{.games = 20, .endings = {{"crash", 1}, {"time-loss", 9}}}.reason_for_no_rating());
}

TEST_CASE("an engine that never answers loses as hung, or on time if a clock runs") {
  const auto [fault, limit, ending] = GENERATE(table<const char*, const char*, const char*>({
      {"hang", " depth=1", "hang 1"},
      {"hang", " tc=0.05", "time-loss 1"},
      {"flood", " tc=0.05", "time-loss 1"},
  }));
  const ScratchFolder folder;
  // The timeout serves the start too, which needs some on a loaded machine.
  CHECK_THAT(run_selfplay("--games 1 --depth 1 --timeout 3", {"--engine", mock(fault, folder) + limit}).out,
             Contains(ending) && Contains("Score    +0 =0 -1"));
  CHECK(soon([&] { return !any_mock_runs(folder); }));
}

TEST_CASE("a late move loses, even a mate, unless the margin forgives it") {
  const ScratchFolder folder;
  const Words late{"--fen", mate_in_one, "--engine", mock("late", folder) + " tc=0.05"};
  CHECK_THAT(played("--games 1 --random-plies 0", late), Contains("time-loss 1"));
  CHECK_THAT(played("--games 1 --random-plies 0 --time-margin 600000", late), Contains("checkmate 1"));
}

TEST_CASE("no engine outlives the runner, however it is ended") {
  const int signal = GENERATE(SIGINT, SIGTERM, SIGKILL);
  const ScratchFolder folder;
  Child runner(
      gambeta_command(selfplay_words("--timeout 600 --pgn", {folder.path("games"), "--engine", mock("hang", folder)})));
  REQUIRE(soon([&] { return std::ifstream(folder.path("done")).good(); }));
  REQUIRE(any_mock_runs(folder));
  runner.signal(signal);
  CHECK(soon([&] { return !any_mock_runs(folder); }));
  CHECK(runner.wait().status == (signal == SIGKILL ? 137 : 130));
  CHECK(read_file(folder.path("games")).empty());
}

TEST_CASE("an engine is told its options, the position and the clocks, and its best line's score is kept") {
  const ScratchFolder folder;
  played("--games 1 --random-plies 0 --tc 50", {"--fen", mate_in_one, "--pgn", folder.path("games"), "--engine",
                                                mock("mate", folder) + " tc=40/600+2 option.skill_level=07"});
  CHECK_THAT(read_file(folder.path("heard")),
             Catch::EndsWith("uci\nsetoption name Skill Level value 7\nisready\nucinewgame\nisready\nposition fen " +
                             mate_in_one + "\ngo wtime 600000 winc 2000 btime 50000 movestogo 40\nquit\n"));
  const records::Record game = games_in(folder.path("games")).at(1);
  CHECK_THAT(game.line.moves.at(0).comment, Catch::StartsWith("+M1/7 "));
  CHECK(game.tag("WhiteTimeControl") == "40/600+2");
}

TEST_CASE("an engine that cannot take the match's settings is refused before any game") {
  const ScratchFolder folder;
  const auto refusal = [&](const char* flags, const char* more) {
    return run_selfplay(flags, {"--engine", mock("hang", folder) + more}).err;
  };
  CHECK_THAT(refusal("", " option.Contempt=1"), Contains("has no option 'Contempt'"));
  CHECK_THAT(refusal("", " option.SkillLevel=21"), Contains("0 to 20"));
  CHECK_THAT(refusal("", " option.Style=Risky"), Contains("expected one of Solid, Very Risky"));
  CHECK_THAT(run_selfplay("--engine", {"cmd='" GAMBETA_EXECUTABLE "' option.SwitchedOff=nul"}).err,
             Contains("refuses a setting") && Contains("'nul'"));
  CHECK_THAT(refusal("--variant football", ""), Contains("does not offer the variant 'football'"));
}

TEST_CASE("a flag that falls against a bare king draws, in self-play as in the terminal") {
  const std::string fen = "4k3/8/8/8/8/8/8/Q3K3 w - - 0 1";
  const ScratchFolder folder;
  CHECK_THAT(played("--games 1 --random-plies 0", {"--fen", fen, "--engine", mock("hang", folder) + " tc=0.05"}),
             Contains("time-draw 1") && Contains("Score    +0 =1 -0"));

  Child terminal(gambeta_command({"play", "--variant", "chess", "--fen", fen, "--tc", "0.001"}));
  terminal.read_through("Clocks");
  std::this_thread::sleep_for(std::chrono::milliseconds(5));
  terminal.send("Qa2");
  CHECK_THAT(terminal.read_through("White has run out of time"), Contains(": 1/2-1/2"));
}

TEST_CASE("an engine's name is made safe to print, and its match can be carried on") {
  const ScratchFolder folder;
  const Words flags{"--fen", mate_in_one, "--pgn", folder.path("games"), "--engine", mock("mate", folder).substr(10)};
  CHECK_THAT(played("--games 1 --random-plies 0", flags), Contains("Mock [2J é vs"));
  CHECK_THAT(played("--games 1 --random-plies 0", flags), Contains("Games    1\n"));
}
