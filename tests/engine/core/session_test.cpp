#include "engine/core/session.hpp"

#include <catch2/catch.hpp>
#include <set>

#include "engine/core/board_text.hpp"
#include "tests/support/games.hpp"
#include "variants/board/input_error.hpp"

using namespace gambeta;

TEST_CASE("options are found loosely and kept in one spelling") {
  Options options;
  options.assign("skill-level = 5");
  options.assign("sideshots=OFF");
  const std::string technique(search::technique_names().front());
  options.set("switchedoff", " " + technique + ",, " + technique);
  CHECK(options.search_settings().skill == 5);
  CHECK(options.text("SideShots") == "false");
  CHECK(options.search_settings().evaluation.switched_off == std::vector{technique});
  CHECK_THROWS_WITH(options.assign("Hash"), "option Hash needs a value: write Hash=VALUE");
  CHECK_THROWS_AS(options.assign("Skill Level=21"), InputError);
  CHECK(options.number(option::skill) == 5);
}

TEST_CASE("a game that is set owns its variant and rules, and leaves the options alone") {
  Session session;
  session.set_game(test::game_at("football8 Goals=3", "", "d1d4"));
  CHECK(session.options().variant().name == "chess");
  CHECK(session.options().number("Goals") == 1);
  CHECK_FALSE(session.set_option("Rounds", "7"));
  CHECK(session.game().moves().size() == 1);
  CHECK(session.game().view().last_round == 7);
  CHECK(session.game().view().goals_to_win == 3);
}

TEST_CASE("a seed fixes the mistakes of a low skill, and without one they vary") {
  const auto first_moves = [](const char* seed) {
    Session session;
    session.set_option(option::hash, "1");
    session.set_option(option::skill, "0");
    session.set_option(option::seed, seed);
    std::set<std::uint32_t> moves;
    for (int game = 0; game < 40; ++game) {
      session.new_game();
      moves.insert(session.search({.depth = 2}).best_move().bits());
    }
    return moves.size();
  };
  CHECK(first_moves("7") == 1);
  CHECK(first_moves("0") > 1);
}

TEST_CASE("sessions do not disturb each other, and a search keeps its own game", "[threads]") {
  Session alone;
  const search::Report expected = alone.search({.nodes = 3000});

  std::array<Session, 2> sessions;
  std::array<search::Report, 2> reports;
  for (std::size_t i = 0; i < sessions.size(); ++i) {
    sessions[i].start_search({.nodes = 3000},
                             {.on_finish = [&, i](const AnyGame&, const search::Report& last) { reports[i] = last; }});
    sessions[i].set_option(option::variant, "football");
  }
  for (std::size_t i = 0; i < sessions.size(); ++i) {
    sessions[i].wait();
    CHECK_FALSE(sessions[i].searching());
    CHECK(reports[i].nodes == expected.nodes);
    CHECK(reports[i].lines.front().moves == expected.lines.front().moves);
  }
}

TEST_CASE("the text board shows the ball and the goals from either side") {
  const auto game = test::game_at("football8", "7r/8/8/4*3/8/8/8/N7 w - - 0 1");
  CHECK(board_text(*game, Color::black) ==
        " 1  .  .  . [ ] .  .  .  N\n"
        " 2  .  .  .  .  .  .  .  .\n"
        " 3  .  .  .  .  .  .  .  .\n"
        " 4  .  .  .  .  .  .  .  .\n"
        " 5  .  .  .  *  .  .  .  .\n"
        " 6  .  .  .  .  .  .  .  .\n"
        " 7  .  .  .  .  .  .  .  .\n"
        " 8  r  .  . [ ] .  .  .  .\n"
        "    h  g  f  e  d  c  b  a\n"
        "Score: White 0, Black 0\n");
}
