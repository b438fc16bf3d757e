#include <algorithm>
#include <set>

#include "engine/system/process.hpp"
#include "matches.hpp"
#include "variants/registry.hpp"

using namespace gambeta;
using namespace gambeta::test;
using Catch::Contains;

namespace {

std::string opening_of(records::Record game) {
  std::erase_if(game.line.moves, [](const records::RecordedMove& move) { return move.comment != "book"; });
  return records::write_uci(game);
}

/// Debian keeps these programs off the usual PATH.
std::string installed(const std::string& name) {
  std::string file = system::find_program(name);
  if (file.empty()) file = system::find_program("/usr/games/" + name);
  if (file.empty()) WARN(name << " is not installed, so its test did not run");
  return file;
}

}  // namespace

TEST_CASE("in every variant the engine beats the random mover, in games played to their end") {
  const ScratchFolder folder;
  for (const Variant* variant : all_variants()) {
    const std::string path = folder.path(variant->name);
    CHECK_THAT(played("--games 2 --depth 2 -o Hash=1 --engine name=us --engine random",
                      {"--variant", std::string(variant->name), "--pgn", path}),
               Contains("us vs Random mover") && Contains(" -0, ") && !Contains("Score    +0"));
    const auto games = games_in(path);
    CHECK(games.at(1).tag("White") == "us");
    CHECK(games.at(2).tag("Black") == "us");
    CHECK(opening_of(games.at(1)) == opening_of(games.at(2)));
    for (const auto& [round, game] : games) {
      CHECK(game.replay()->status().result == game.result);
      const records::RecordedMove& ours = game.line.moves.at(round == 1 ? 8 : 9);
      CHECK_THAT(ours.comment, Catch::Matches(R"([-+](\d+\.\d\d|M\d+)/\d+ \d+\.\d{3}s)"));
    }
  }
}

TEST_CASE("a seed gives the same games at any concurrency, and identical sides never share an opening", "[threads]") {
  const ScratchFolder folder;
  const std::string flags = quick + "--games 6 -o SkillLevel=10 --engine name=a --engine name=b";
  CHECK(played(flags, {"--pgn", folder.path("one")}) ==
        played(flags, {"--pgn", folder.path("three"), "--concurrency=3"}));
  CHECK(moves_in(folder.path("one")) == moves_in(folder.path("three")));
  played(flags, {"--pgn", folder.path("other"), "--seed=2"});
  std::set<std::string> openings;
  for (const char* name : {"one", "other"}) {
    for (const auto& [round, game] : games_in(folder.path(name))) openings.insert(opening_of(game));
  }
  CHECK(openings.size() == 12);
}

TEST_CASE("this engine plays the same games through UCI, with the match's rules") {
  const ScratchFolder folder;
  const std::string flags = quick + "--games 4 -o KickDirection=any -o Goals=2 --engine nodes=90";
  played(flags, {"--pgn", folder.path("inside")});
  played(flags, {"--pgn", folder.path("outside"), "--engine", "cmd='" GAMBETA_EXECUTABLE "'"});
  CHECK(moves_in(folder.path("inside")) == moves_in(folder.path("outside")));
  CHECK(games_in(folder.path("outside")).at(1).rules.at("KickDirection") == "any");
}

TEST_CASE("an SPRT stops at its bound, with one result at any concurrency", "[threads]") {
  const auto test = [](const Words& sides, const char* concurrency) {
    Words words{"--sprt", "elo0=0 elo1=300", "--concurrency", concurrency};
    for (const std::string& side : sides) words.insert(words.end(), {"--engine", side});
    return played("--variant football8 -o Hash=1 --depth 1", words);
  };
  const std::string stronger = test({"", "random"}, "1");
  CHECK_THAT(stronger, Contains("H1 accepted"));
  CHECK(stronger == test({"", "random"}, "4"));
  CHECK_THAT(test({"random", ""}, "1"), Contains("H0 accepted"));
}

TEST_CASE("a book's openings are each played once with each colour") {
  const ScratchFolder folder;
  const std::string flags = "-o Hash=1 --depth 1 --max-moves 4 --engine depth=2";
  const std::string pgn = folder.write("book.pgn", "1. e4 e5 *\n\n1. d4 *\n\n1. e4 e5 *\n\n1. f3 e5 2. g4 Qh4# 0-1\n");
  const Outcome outcome = run_selfplay(flags, {"--book", pgn, "--pgn", folder.path("games")});
  CHECK_THAT(outcome.err, Contains("left out 2"));
  std::multiset<std::string> openings;
  for (const auto& [round, game] : games_in(folder.path("games"))) openings.insert(opening_of(game));
  const std::string open = "position startpos moves e2e4 e7e5";
  const std::string closed = "position startpos moves d2d4";
  CHECK(openings == std::multiset{open, open, closed, closed});
  CHECK_THAT(run_selfplay(flags, {"--book", pgn, "--games=6"}).err, Contains("games would repeat"));
  CHECK_THAT(played(flags, {"--book", pgn, "--games=6", "--random-plies=1"}), Contains("Games    6\n"));

  const std::string epd = folder.write("book.epd",
                                       "\xEF\xBB\xBF"
                                       "4k3/8/8/8/8/8/8/R3K3 b - - id \"rook\";\r\n");
  played(flags, {"--book", epd, "--pgn", folder.path("endings")});
  CHECK(games_in(folder.path("endings")).at(2).fen == "4k3/8/8/8/8/8/8/R3K3 b - - 0 1");
  CHECK_THAT(run_selfplay(flags, {"--book", folder.write("bad.pgn", "1. e4 *\n\n1. e5 *\n")}).err,
             Contains("bad.pgn:3"));
}

TEST_CASE("games are adjudicated only on request") {
  const std::string flags = "--games 1 --depth 3 -o Hash=1 --random-plies 0";
  const auto from = [&](const char* fen, const char* more) { return played(flags + more, {"--fen", fen}); };
  const char* const won = "4k3/8/8/8/8/8/8/RR2K3 w - - 0 1";
  CHECK_THAT(from(won, ""), Contains("checkmate 1"));
  CHECK_THAT(from(won, " --resign movecount=1"), Contains("adjudicated-win 1") && Contains("White    +1 =0 -0"));
  CHECK_THAT(from(won, " --max-moves 1"), Contains("max-moves 1") && Contains("White    +0 =1 -0"));
  CHECK_THAT(played(flags, {"--draw", "movenumber=2 movecount=1 score=300"}), Contains("adjudicated-draw 1"));
}

TEST_CASE("a football match of an agreed time goes to the side with more goals") {
  const ScratchFolder folder;
  const std::string fen = std::string(find_variant("football").start_fen) + " 3-900";
  CHECK_THAT(played("--variant football --games 1 --playing-time 0.05 --movetime 20 --random-plies 0",
                    {"--fen", fen, "--pgn", folder.path("games")}),
             Contains("playing-time 1") && Contains("White    +0 =0 -1") && Contains("Goals=0, Rounds=0"));
  CHECK(games_in(folder.path("games")).at(1).line.moves.size() <= 2);
}

TEST_CASE("bad settings are refused with their cause") {
  const auto [flags, status, cause] = GENERATE(table<const char*, int, const char*>({
      {"--tc 1+x", 2, "no time control"},
      {"--games 0", 2, "--games"},
      {"--shard 0/2", 2, "I from 1 to N"},
      {"--shard 1/2 --sprt elo1=5", 2, "cannot go with --shard"},
      {"--sprt elo0=9", 2, "must be below"},
      {"--engine colour=red", 2, "unknown setting 'colour'"},
      {"--engine stockfish", 2, "KEY=VALUE"},
      {"--engine name='open", 2, "never closed"},
      {"--engine cmd=/no/such/engine", 2, "no program"},
      {"--engine option.Goals=2", 2, "with -o"},
      {"--engine random --engine random --engine random", 2, "two sides"},
      {"-o Goals=2", 2, "no rule of chess"},
      {"--playing-time 60", 2, "for football"},
      {"--engine cmd=true", 1, "does not start as a UCI engine"},
      {"--book /no/such/book", 1, "cannot read"},
      {"--pgn /no/such/folder/games.pgn", 1, "cannot write"},
  }));
  const Outcome outcome = run_selfplay(flags);
  CHECK(outcome.status == status);
  CHECK_THAT(outcome.err, Contains(cause));
}

TEST_CASE("Fairy-Stockfish plays the guard board") {
  const std::string peer = installed("fairy-stockfish");
  if (peer.empty()) return;
  const std::string side = "cmd=" + peer + " option.VariantPath='" + test_path("../bench/guardboard.ini") + "'";
  const std::string flags = "--variant bulldog -o Promotions=QRBNG -o Hash=1 --games 2 --nodes 200 --max-moves 30";
  const std::string fen = "r1nbkqbn1r/gppppppppg/10/10/10/10/GPPPPPPPPG/R1NBQKBN1R w - - 0 1";
  const Outcome outcome = run_selfplay(flags, {"--fen", fen, "--engine", side + " option.UCI_Variant=guardboard"});
  CHECK_THAT(outcome.out, Contains("Games    2\n") && Contains("Fairy-Stockfish"));
  CHECK_THAT(outcome.err, !Contains("forfeits"));
  CHECK_THAT(run_selfplay(flags, {"--engine", side}).err, Contains("does not offer the variant 'bulldog'"));
}

TEST_CASE("pgn-extract accepts the chess games, and finds the same moves") {
  const std::string checker = installed("pgn-extract");
  if (checker.empty()) return;
  const ScratchFolder folder;
  played("--games 6 --nodes 60 -o Hash=1 --engine random", {"--pgn", folder.path("ours")});
  const Outcome outcome = run_program({checker, "-s", "--nobadresults", folder.path("ours")});
  CHECK(outcome.err.empty());
  CHECK(moves_in(folder.write("theirs", outcome.out)) == moves_in(folder.path("ours")));
}
