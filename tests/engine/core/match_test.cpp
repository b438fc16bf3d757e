#include "engine/core/match.hpp"

#include <catch2/catch.hpp>

#include "tests/support/games.hpp"

namespace gambeta::test {
namespace {

using namespace std::chrono_literals;

Times clocks_of(std::string_view control) {
  Times times;
  times.clocks.items.fill(GameClock(TimeControl::read(control)));
  return times;
}

}  // namespace

TEST_CASE("a match ends at full time, on its goals") {
  Match match(game_at("football Goals=0 KickDirection=any", "", "Qd4:e9"), {.playing_time = 60s});
  match.play(match.game().read_move("Ra8"), 40s);
  CHECK(match.within_time({}).move_time == 2s);
  CHECK(match.check_time(19s));
  CHECK_FALSE(match.check_time(21s));
  CHECK(match.status().result == Result::white_wins);
  CHECK(match.verdict().text() == "Full time");
}

TEST_CASE("a fallen flag loses, but not against a bare king") {
  const auto [variant, fen, result] = GENERATE(table<const char*, const char*, Result>({
      {"chess", "4k3/8/8/8/8/8/8/Q3K3 w", Result::draw},
      {"chess", "4k3/8/8/8/8/8/8/Q3K3 b", Result::white_wins},
      {"football", "k8/9/9/9/4*4/9/9/9/R8 w", Result::black_wins},
  }));
  Match match(game_at(variant, fen), clocks_of("60"));
  CHECK(match.check_time(61s, 2s));
  CHECK_FALSE(match.check_time(61s));
  CHECK(match.status().result == result);
  CHECK(match.termination() == "time forfeit");
}

TEST_CASE("a search is told the clocks, and undo takes the increment back") {
  Match match(game_at("chess"), clocks_of("40/60+2"));
  match.play(match.game().read_move("e4"), 10s);
  const search::Limits limits = match.within_time({});
  CHECK(limits.time_left[Color::white] == 52s);
  CHECK(limits.time_left[Color::black] == 60s);
  CHECK(limits.increment[Color::black] == 2s);
  CHECK(limits.moves_to_go == 40);
  match.resign(Color::black);
  CHECK(match.verdict().text(Language::spanish) == "Las negras abandonan");
  match.undo();
  CHECK_FALSE(match.status().over());
  CHECK(match.within_time({}).time_left[Color::white] == 60s);
}

}  // namespace gambeta::test
