#include <set>

#include "bench/players/side.hpp"
#include "bench/selfplay/adjudication.hpp"
#include "bench/selfplay/openings.hpp"
#include "bench/selfplay/progress.hpp"
#include "matches.hpp"
#include "tests/support/games.hpp"
#include "variants/board/input_error.hpp"

namespace gambeta::selfplay {

using namespace std::chrono_literals;

TEST_CASE("time controls are read as fastchess writes them") {
  CHECK(TimeControl::read("10+0.1").increment == 100ms);
  CHECK(TimeControl::read(" 40 / 1:30 + .5 ").text() == "40/90+0.5");
  CHECK(TimeControl::read("0+1").text() == "0+1");
  for (const char* bad : {"", "0", "10+", "-1", "1,5", "0/10", "1:99", "nan", "1e99", "1+2+3", "5s"}) {
    INFO(bad);
    CHECK_THROWS_AS(TimeControl::read(bad), InputError);
  }
}

TEST_CASE("a clock gains its increment each move and its time each period") {
  GameClock clock(TimeControl::read("2/10+1"));
  CHECK(clock.moves_to_go() == 2);
  clock.press(3s);
  CHECK(clock.left() == 8s);
  CHECK(clock.moves_to_go() == 1);
  clock.press(4s);
  CHECK(clock.left() == 15s);
  CHECK(clock.moves_to_go() == 2);
}

TEST_CASE("a side's own settings lie over the common ones") {
  const Allowance usual{{.nodes = 100}};
  const Side side = Side::read("Name=\"Boyer's best\" option.'skill level'=3 depth=2 option.hash=16",
                               {{"Hash", "2"}, {"Threads", "2"}}, usual);
  CHECK(side.name == "Boyer's best");
  CHECK(side.settings_text() == "depth=2 option.'Skill Level'=3 option.Threads=2");
  CHECK(Side::read("name=O'Kelly", {}, usual).settings_text() == "nodes=100");
}

TEST_CASE("adjudication needs both sides to agree for long enough") {
  Adjudicator judge({.resign = ScoreRule{500, 2}, .draw = ScoreRule{10, 1, 30}});
  const auto hear = [&](std::optional<int> white, std::optional<int> black, int move = 1) {
    const Result first = judge.hear(Color::white, white, move);
    return first != Result::undecided ? first : judge.hear(Color::black, black, move);
  };
  SECTION("a win") {
    for (int move = 0; move < 3; ++move) CHECK(hear(-900, 100) == Result::undecided);
    CHECK(hear(-900, 500) == Result::undecided);
    CHECK(hear(-900, std::nullopt) == Result::undecided);
    CHECK(hear(-900, 500) == Result::undecided);
    CHECK(hear(-900, 500) == Result::black_wins);
  }
  SECTION("a draw") {
    CHECK(hear(0, 0, 28) == Result::undecided);
    CHECK(hear(0, 11, 29) == Result::undecided);
    CHECK(hear(10, -10, 30) == Result::draw);
  }
}

TEST_CASE("random openings all differ, even when there are more than their length allows") {
  search::Searcher judge;
  judge.set_hash(1);
  const Openings openings(test::game_at("chess", "4k3/4p3/8/8/8/8/4P3/4K3 w - - 0 1"), {}, 2, 1);
  std::set<std::string> seen;
  for (int number = 0; number < 50; ++number) {  // Six moves a side make 36 openings of two plies.
    const auto game = openings.make(number, judge);
    CHECK(game->moves().size() >= 2);
    CHECK(seen.insert(records::write_uci(records::Record::of(*game))).second);
  }
}

TEST_CASE("an opening that throws the game away is passed over") {
  search::Searcher judge;
  judge.set_hash(1);
  // The queens face each other. Unless White's takes or steps away, it is lost for nothing.
  const Openings openings(test::game_at("chess", "3qk3/pp3ppp/8/8/3Q4/8/PP3PPP/7K w - - 0 1"), {}, 1, 1);
  for (int number = 0; number < 12; ++number) {
    const auto game = openings.make(number, judge);
    INFO(game->fen());
    CHECK(std::abs(judge.run(*game, {.depth = 3}, {}, {}).lines.front().score) < 500);
  }
}

TEST_CASE("progress is a bar on a terminal, and a plain line now and then elsewhere") {
  Standings standings;
  const Clock::time_point start;
  Progress bar(standings, 4, true, start);
  Progress plain(standings, 4, false, start);
  standings.add({.index = 0, .result = Result::draw});
  bar.count_game();
  plain.count_game();
  CHECK(bar.update(start + 30s) == "\r\x1B[K[#####...............] 1/4, +0 =1 -0, Elo +0.0, 1:30 left");
  CHECK(plain.update(start + 1s).empty());
  CHECK(plain.update(start + 1h) == "1/4, +0 =1 -0, Elo +0.0, 3:00:00 left\n");
  CHECK(plain.update(start + 2h).empty());
}

}  // namespace gambeta::selfplay
