#include <catch2/catch.hpp>
#include <csignal>

#include "engine/core/variant_path.hpp"
#include "engine/records/reader.hpp"
#include "tests/support/child.hpp"
#include "tests/support/files.hpp"
#include "variants/board/text.hpp"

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
    command.insert(command.end(), {"--", "-saveGameFile", home.path("games.pgn"), "-searchDepth", "2", "-timeControl",
                                   "60", "-defaultHashSize", "1", "-xponder", "-xanimate", "-xexit", "-matchPause",
                                   "10", "-soundProgram", ""});
    return command;
  }

  std::vector<records::ReadGame> saved_games(const std::string& variant_file) const {
    return records::read_games(read_file(home.path("games.pgn")),
                               {.rules = {{"Rounds", "30"}}, .defined = load_variant_file(variant_file).variants});
  }

  const ScratchFolder home;

 private:
  Child server_{{"Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-noreset", "-screen", "0", "800x700x24"}};
  std::string display_;
};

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
  const auto games = desktop.saved_games(file);
  REQUIRE(games.size() == count);
  for (const records::ReadGame& game : games) {
    REQUIRE(game.ok());
    CHECK(game.record.variant->name == variant);
    const Status status = game.record.replay()->status();
    CHECK(status.over());
    CHECK(status.result == game.record.result);
  }
  CHECK_THAT(read_file(desktop.home.path(".cache/gambeta/xboard/WhiteDuck.svg")), Contains("<svg"));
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
