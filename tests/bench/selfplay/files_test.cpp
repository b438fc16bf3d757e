#include <csignal>
#include <fstream>
#include <nlohmann/json.hpp>

#include "bench/selfplay/match_file.hpp"
#include "matches.hpp"

using namespace gambeta;
using namespace gambeta::test;
using Catch::Contains;

namespace {

const std::string match = quick + "--games 12 --engine nodes=120 ";

struct Uncut {
  ScratchFolder folder;
  std::string path = folder.path("uncut.pgn");
  std::string summary = played(match, {"--pgn", path});
  std::string text = read_file(path);

  std::size_t start_of_game(int round) const {
    return text.rfind("[Event", text.find("[Round \"" + std::to_string(round) + '"'));
  }
};

const Uncut& uncut() {
  static const Uncut once;
  return once;
}

void check_carries_on(const std::string& path) {
  CHECK(played(match, {"--pgn", path}) == uncut().summary);
  CHECK(moves_in(path) == moves_in(uncut().path));
}

}  // namespace

TEST_CASE("wherever a file is torn, the whole games stay and the torn one goes") {
  const ScratchFolder folder;
  records::Record heading = games_in(uncut().path).at(1);
  std::erase_if(heading.tags,
                [](const records::Tag& tag) { return !tag.name.ends_with("Engine") && tag.name != "Openings"; });
  const std::size_t second = uncut().start_of_game(2);
  const std::size_t result_end = uncut().start_of_game(3) - 2;
  // Every byte near a game's two ends, and every fifth between.
  const auto step_at = [&](std::size_t size) { return size > second + 40 && size + 40 < result_end ? 5 : 1; };
  for (std::size_t size = second - 2; size <= result_end; size += step_at(size)) {
    INFO(uncut().text.substr(0, size));
    const std::string path = folder.write("torn.pgn", uncut().text.substr(0, size));
    selfplay::Standings standings;
    selfplay::MatchFile(path, heading, standings, [](const Message&) {}).append("next");
    REQUIRE(standings.totals().games == (size == result_end ? 2 : 1));
    REQUIRE(read_file(path) == uncut().text.substr(0, size == result_end ? size + 2 : second) + "next");
  }
}

TEST_CASE("a match carries on around the user's notes, and fills any gap") {
  const ScratchFolder folder;
  std::string kept = uncut().text.substr(0, uncut().start_of_game(3));
  kept.insert(kept.find("{book}"), "$1 {My favourite: 1-0?} ");
  kept = "My match\r\n\r\n" + kept + "{Game 3 was dull.}\n\n" +
         uncut().text.substr(uncut().start_of_game(4), uncut().start_of_game(5) - uncut().start_of_game(4)) +
         "; so far\n";
  const std::string zeros(GENERATE(0, 4096), '\0');  // As a power cut may leave.
  const std::string torn = uncut().text.substr(uncut().start_of_game(5), GENERATE(0, 500));
  const std::string path = folder.write("games.pgn", kept + torn + zeros);
  check_carries_on(path);
  CHECK_THAT(read_file(path), Catch::StartsWith(kept));
}

TEST_CASE("a match carries on after a signal") {
  const int signal = GENERATE(SIGINT, SIGKILL);
  const ScratchFolder folder;
  const std::string path = folder.write("games.pgn", "");
  // The signal may come late, so this is a longer run of the same match.
  Child runner(gambeta_command(selfplay_words(match + "--games 100000 --concurrency 2", {"--pgn", path})));
  REQUIRE(soon([&] { return !read_file(path).empty(); }));
  if (signal == SIGINT) CHECK_THAT(run_selfplay(match, {"--pgn", path}).err, Contains("another process is writing"));
  runner.signal(signal);
  CHECK(runner.wait().status == 128 + signal);
  played(match, {"--pgn", path});
  auto games = moves_in(path);
  games.erase(games.upper_bound(12), games.end());
  CHECK(games == moves_in(uncut().path));
}

TEST_CASE("a full disk stops the match with whole games, and it carries on") {
  const ScratchFolder folder;
  const std::string path = folder.path("games.pgn");
  const Outcome full = run_shell("ulimit -f 5; exec \"$0\" selfplay " + match + "--pgn '" + path + "'");
  CHECK(full.status == 1);
  CHECK_THAT(full.err, Contains("games.pgn: cannot write to it"));
  CHECK_FALSE(games_in(path).empty());
  check_carries_on(path);
}

TEST_CASE("a file from another match is left as it is") {
  const ScratchFolder folder;
  const auto refusal = [&](const std::string& text, const std::string& more) {
    const std::string path = folder.write("games.pgn", text);
    const Outcome outcome = run_selfplay(match + more, {"--pgn", path});
    CHECK(outcome.status == 1);
    CHECK(read_file(path) == text);
    return outcome.err;
  };
  const std::string torn = uncut().text.substr(0, uncut().start_of_game(2) + 100);
  CHECK_THAT(refusal(torn, "--seed 2"), Contains("Openings has 'seed=1"));
  CHECK_THAT(refusal(torn, "--nodes 61"), Contains("SecondEngine has 'nodes=60"));
  CHECK_THAT(refusal(torn, "-o Goals=2"), Contains("Goals has '1', not '2'"));
  CHECK_THAT(refusal(torn, "--variant football"), Contains("Variant"));
  CHECK_THAT(refusal(torn, "--max-moves 9"), Contains("Adjudication"));
  CHECK_THAT(refusal(torn, "--shard 1/2"), Contains("Shard"));
  CHECK_THAT(refusal(uncut().text.substr(0, uncut().start_of_game(2) - 9), "--seed 2"), Contains("games.pgn:"));
  CHECK_THAT(refusal(uncut().text + uncut().text, ""), Contains("game 1 of the match comes twice"));
  CHECK_THAT(refusal("[Event \"Club night\"]\n\n1. e4 e5", ""), Contains("not from a self-play match"));
  std::string wide = "\xFF\xFE";
  for (const char c : uncut().text) wide += {c, '\0'};
  CHECK_THAT(refusal(wide, ""), Contains("only to UTF-8"));
  CHECK_THAT(refusal("Shopping list\n", ""), Contains("other than games"));
}

TEST_CASE("shards add up to the whole match, and report refuses what does not belong") {
  const ScratchFolder folder;
  Words report{"report"};
  for (const char* shard : {"4/4", "1/4", "3/4", "2/4"}) {
    report.push_back(folder.path(std::string(shard, 1)));
    played(match, {"--shard", shard, "--pgn", report.back()});
  }
  CHECK(run_gambeta(report).out == uncut().summary);
  CHECK_THAT(uncut().summary, Contains("too few games") || Contains("no interval"));
  CHECK(run_gambeta({"report", "-"}, uncut().text).out == uncut().summary);
  CHECK_THAT(run_gambeta({"report", folder.path("1"), folder.path("2")}).out, Contains("8 of the first 12"));

  played(match + "--seed 2 --shard 2/4", {"--pgn", folder.path("other")});
  for (const auto& [name, cause] : {std::pair{"1", "comes twice"}, {"other", "not from the same match"}}) {
    const Outcome refused = run_gambeta({"report", folder.path("1"), folder.path(name)});
    CHECK(refused.status == 1);
    CHECK(refused.out.empty());
    CHECK_THAT(refused.err, Contains(cause));
  }
}

TEST_CASE("the Slurm script plays its task's shard") {
  const ScratchFolder folder;
  const Outcome outcome =
      run_shell("cd '" + folder.path() + "' && GAMBETA=$0 SLURM_ARRAY_TASK_ID=2 SLURM_ARRAY_TASK_COUNT=6 '" +
                test_path("../bench/selfplay/slurm_array.sh") + "' " + match);
  REQUIRE(outcome.status == 0);
  const auto all = moves_in(uncut().path);
  CHECK(moves_in(folder.path("shard-2.pgn")) == std::map<int, std::string>{{3, all.at(3)}, {4, all.at(4)}});
}

TEST_CASE("report counts games from elsewhere, and one bad game does not lose the others") {
  const auto game = [](const char* white, const char* black, const char* moves) {
    return std::string("[White \"") + white + "\"]\n[Black \"" + black + "\"]\n\n" + moves + "\n\n";
  };
  const std::string games = game("Ann", "Bo", "1. f3 e5 2. g4 Qh4# 0-1") + game("Bo", "Ann", "1. e4 e4 1-0") +
                            game("Bo", "Ann", "1. e4 e5 1-0") + game("Ann", "Bo", "1. d4 *") +
                            game("Bo", "Ann", "1. d4 d5 2. c4 1/2-1/2");
  const Outcome outcome = run_gambeta({"report", "--json", "-"}, games);
  CHECK(outcome.status == 1);
  CHECK_THAT(outcome.err, Contains("standard input:9") && Contains("standard input:16: the game is unfinished"));
  const auto json = nlohmann::json::parse(outcome.out);
  CHECK(json["sides"].dump() == R"(["Ann","Bo"])");
  CHECK(json["first"]["losses"].get<int>() == 2);
  CHECK(json["elo"]["difference"].get<double>() == Approx(-279.588));  // 400 log10(1/5)
  CHECK(json["white"]["score"].get<double>() == 0.5);
  CHECK(json["plies"].dump() == R"({"max":4,"mean":3.0,"min":2})");
  CHECK(json["endings"].dump() == R"({"checkmate":1,"other":2})");
  CHECK_THAT(run_gambeta({"report", "-"}, games + game("Cy", "Bo", "1. e4 1-0")).out, !Contains("Elo"));
}
