#include <catch2/catch.hpp>
#include <csignal>

#include "engine/core/variant_path.hpp"
#include "engine/records/reader.hpp"
#include "tests/support/child.hpp"
#include "tests/support/files.hpp"
#include "variants/board/text.hpp"
#include "variants/registry.hpp"

// These run the real XBoard, on a display of their own.
using namespace gambeta;
using namespace gambeta::test;
using Catch::Contains;

namespace {

class Desktop {
 public:
  Desktop() : display_("DISPLAY=:" + std::string(trim(server_.read_through("")))) {}
  ~Desktop() {
    // Unlike a kill, this lets the server remove its socket.
    server_.signal(SIGTERM);
    CHECK_NOTHROW(server_.wait());
  }
  Desktop(const Desktop&) = delete;
  Desktop& operator=(const Desktop&) = delete;

  /// `gambeta xboard` with these flags, saving its games.
  std::vector<std::string> xboard(const std::vector<std::string>& flags) const {
    std::vector<std::string> command{
        "env", "-u", "XDG_CACHE_HOME", display_, "HOME=" + home.path(), GAMBETA_EXECUTABLE, "xboard"};
    command.insert(command.end(), flags.begin(), flags.end());
    command.emplace_back("--");
    return quick(command);
  }

  /// XBoard with its own settings, and this engine on both sides.
  std::vector<std::string> plain_xboard(const std::string& engine_flags, const std::string& variant, int games) const {
    const std::string engine = GAMBETA_EXECUTABLE " " + engine_flags;
    return quick({"env", display_, "HOME=" + home.path(), "PATH=/usr/games:/usr/bin", "xboard", "-fcp", engine, "-scp",
                  engine, "-variant", variant, "-matchGames", std::to_string(games)});
  }

  std::vector<records::ReadGame> saved_games(const std::string& variant_file) const {
    return records::read_games(read_file(home.path("games.pgn")),
                               {.rules = {{"Rounds", "30"}}, .defined = load_variant_file(variant_file).variants});
  }

  const ScratchFolder home;

 private:
  std::vector<std::string> quick(std::vector<std::string> command) const {
    command.insert(command.end(), {"-saveGameFile", home.path("games.pgn"), "-searchDepth", "2", "-timeControl", "60",
                                   "-defaultHashSize", "1", "-xponder", "-xanimate", "-xexit", "-matchPause", "10",
                                   "-soundProgram", ""});
    return command;
  }

  Child server_{{"Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-noreset", "-screen", "0", "800x700x24"}};
  std::string display_;
};

void check_ended_by_rules(const std::vector<records::ReadGame>& games, std::size_t count, const std::string& variant) {
  REQUIRE(games.size() == count);
  for (const records::ReadGame& game : games) {
    REQUIRE(game.ok());
    CHECK(game.record.variant->name == variant);
    const Status status = game.record.replay()->status();
    CHECK(status.over());
    CHECK(status.result == game.record.result);
  }
}

}  // namespace

TEST_CASE("a match in XBoard ends by the rules, and its file replays to the same result") {
  const std::string variant =
      GENERATE("bulldog", "bulldog10", "football", "football8", "chess", "witch", "capablanca", "small");
  CAPTURE(variant);
  // A second game shows that the engines can change colours.
  const std::size_t count = variant == "football8" ? 2 : 1;
  const std::string file = test_path(variant == "small" ? "../examples/small.ini" : "../examples/capablanca.ini");
  const Desktop desktop;
  const Outcome match =
      run_program(desktop.xboard({"--variant", variant, "--match", std::to_string(count), "-o", "Rounds=30", "-o",
                                  "Skill Level=8", "-o", "Seed=3", "-o", "VariantPath=" + file}));
  CHECK_THAT(match.err, Contains("final score"));
  check_ended_by_rules(desktop.saved_games(file), count, variant);
  CHECK_THAT(read_file(desktop.home.path(".cache/gambeta/xboard/WhiteCobra.svg")), Contains("<svg"));
}

TEST_CASE("with its own settings, XBoard plays out every game that the installed file offers") {
  const std::string plugin = read_file(test_path("../cmake/gambeta.eng"));
  const std::vector<std::string_view> names = split(split_words(plugin).back(), ',');
  CHECK(names.size() == all_variants().size());
  for (const std::string_view offered : names) {
    const std::string variant(offered);
    CAPTURE(variant);
    const Desktop desktop;
    run_program(desktop.plain_xboard("-o SkillLevel=3 -o Seed=3", variant == "chess" ? "normal" : variant, 2));
    check_ended_by_rules(records::read_games(read_file(desktop.home.path("games.pgn"))), 2, variant);
  }
}

TEST_CASE("with its own settings, XBoard lets a joker capture en passant") {
  const Desktop desktop;
  run_program(desktop.plain_xboard("--fen '4k5/10/10/Jp8/10/10/10/9K w - b6 0 1 P' --variant bulldog", "bulldog", 1));
  CHECK_THAT(read_file(desktop.home.path("games.pgn")), Contains("1. Jxb5-b6") && !Contains("Forfeit"));
}

TEST_CASE("the command for XBoard can be shown, and a missing XBoard is explained") {
  const ScratchFolder cache;
  const std::string start = "XDG_CACHE_HOME='" + cache.path() + "' \"$0\" xboard ";
  CHECK_THAT(run_shell(start + "--dry-run --variant football --color black -o 'Skill Level=3' -- -size 72").out,
             Contains(" -o \"Skill Level=3\" ") && Contains(" -variant football -testLegality false ") &&
                 Contains(" -initialMode MachineWhite ") && Catch::EndsWith(" -size 72\n"));
  const Outcome missing = run_shell(start + "--program '" + cache.path("none") + "'");
  CHECK(missing.status == 1);
  CHECK_THAT(missing.err, Contains("Install XBoard"));
}
