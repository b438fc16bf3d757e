#include <catch2/catch.hpp>

#include <algorithm>
#include <set>
#include <thread>

#include "search/tables/tablebase.hpp"
#include "search/time_budget.hpp"
#include "tests/search/searching.hpp"
#include "tests/support/games.hpp"
#include "variants/registry.hpp"

namespace gambeta::search {
namespace {

void require_playable(const AnyGame& game, const Line& line) {
  const auto copy = game.clone();
  for (const Move move : line.moves) {
    const std::vector<Move> legal = copy->legal_moves();
    REQUIRE(std::count(legal.begin(), legal.end(), move) == 1);
    copy->play(move);
  }
}

}  // namespace

TEST_CASE("A node-limited search stops at its limit and repeats exactly") {
  for (const Variant* variant : all_variants()) {
    INFO(variant->name);
    const auto game = new_game(*variant);
    Searcher searcher;
    const Report first = searcher.run(*game, {.nodes = 5000}, {}, {});
    searcher.clear();
    const Report again = searcher.run(*game, {.nodes = 5000}, {}, {});
    CHECK(first.nodes == 5000);
    CHECK(again.lines.front().moves == first.lines.front().moves);
    CHECK(again.lines.front().score == first.lines.front().score);
    require_playable(*game, first.lines.front());
  }
}

TEST_CASE("Each technique can be switched off") {
  struct Trial {
    std::string variant = "chess";
    std::string fen = "r1bq1rk1/pp2bppp/2n1pn2/3p4/2PP4/2N2N2/PP2BPPP/R1BQ1RK1 w - - 2 9";
    Limits limits = {.depth = 9};
  };
  std::map<std::string_view, Trial> trials{{"tables", {"chess", "8/8/8/4k3/8/8/8/KR6 w", {.depth = 5}}}};
  trials["probcut"].limits.depth = 12;
  for (const std::string_view name : technique_names()) {
    // It acts on the clock alone, and has its own test.
    if (name == "best move stability") continue;
    INFO(name);
    const auto game = test::game_at(trials[name].variant, trials[name].fen);
    if (const auto base = tables::Tablebase::of(*game, nullptr)) base->solve(base->endings_near(*game));
    const auto outcome = [&](const Settings& settings) {
      const Report report = search(*game, trials[name].limits, settings);
      return std::pair(report.nodes, report.lines.front().score);
    };
    CHECK(outcome({.evaluation = {.switched_off = {std::string(name)}}}) != outcome({}));
  }
}

TEST_CASE("With best move stability, a new best move gets more of the clock than a settled one") {
  const Techniques on;
  const Techniques off({"best move stability"});
  CHECK(time_needed(on, 0, 0, 0.5) > 1);
  CHECK(time_needed(on, 8, 0, 0.9) < 1);
  CHECK(time_needed(off, 0, 0, 0.5) == 1);
  CHECK(time_needed(off, 8, 0, 0.9) == 1);
}

TEST_CASE("Preparing changes no search, and forgets none") {
  const auto game = test::game_at("bulldog");
  Searcher plain;
  Searcher prepared;
  for (const int depth : {6, 7}) {
    prepared.prepare(*game, {});
    CHECK(prepared.run(*game, {.depth = depth}, {}, {}).nodes == plain.run(*game, {.depth = depth}, {}, {}).nodes);
  }
}

TEST_CASE("After a second of silence, a search tells how it stands") {
  const auto game = test::game_at("chess");
  Control control;
  std::vector<Report> pulses;
  const Listener stall = [](const Report& report) {
    if (report.nodes > 2000) std::this_thread::sleep_for(Milliseconds(1001));
  };
  Searcher().run(*game, {.depth = 14}, {}, control, stall, [&](const Report& report) {
    pulses.push_back(report);
    control.stop = true;
  });
  REQUIRE(pulses.size() == 1);
  CHECK(pulses[0].elapsed >= Milliseconds(1000));
  CHECK((pulses[0].moves_left >= 1 && pulses[0].moves_left <= 20));
  require_playable(*game, pulses[0].lines.front());
}

TEST_CASE("A search that is stopped before it starts still gives a legal move") {
  const auto game = test::game_at("bulldog");
  const Control stopped{.stop = true};
  const Report report = Searcher().run(*game, {}, {}, stopped);
  REQUIRE(report.best_move());
  require_playable(*game, report.lines.front());
}

TEST_CASE("A board full of queens is searched to the depth asked for") {
  const auto game = test::game_at(
      "bulldog", "kb1qqqqqqq/bbqqqqqqqq/qqqqqqqqqq/qqqqqqqqqq/QQQQQQQQQQ/QQQQQQQQQQ/QQQQQQQQBB/QQQQQQQ1BK w - -");
  const Report report = search(*game, {.depth = 1, .nodes = 1'000'000, .root_moves = {game->read_move("e4e5")}});
  CHECK(report.lines.front().depth == 1);
}

TEST_CASE("Every game of the catalogue is searched to a modest depth in a modest number of nodes") {
  for (const games::CatalogueEntry& entry : games::catalogue_entries()) {
    INFO(entry.name);
    const auto game = test::game_at(entry.name);
    const Report report = search(*game, {.depth = 3, .nodes = 20'000});
    CHECK(report.nodes < 20'000);
    require_playable(*game, report.lines.front());
  }
}

TEST_CASE("A win by forced captures, by the flag or by the last check is found at its distance") {
  const auto [name, fen, moves] = GENERATE(table<std::string, std::string, int>({
      // The rook gives itself away on the enemy rook's file or rank.
      {"antichess", "7r/8/8/8/8/8/8/R7 w - -", 1},
      {"kingofthehill", "k7/8/8/8/8/8/4K3/8 w - -", 2},
      {"3check", "k7/8/8/8/8/8/8/K5Q1 w - - 2+3 0 1", 2},
  }));
  INFO(name);
  CHECK(mate_in(search(*test::game_at(name, fen), {.depth = 8}).lines.front().score) == moves);
}

TEST_CASE("Several lines are different moves, best first") {
  const auto game = test::game_at("bulldog");
  const Report report = search(*game, {.depth = 4}, {.lines = 5});
  std::set<std::uint32_t> moves;
  for (const Line& line : report.lines) {
    moves.insert(line.moves.front().bits());
    require_playable(*game, line);
  }
  CHECK(moves.size() == 5);
  CHECK(std::is_sorted(report.lines.begin(), report.lines.end(), [](auto a, auto b) { return a.score > b.score; }));
}

TEST_CASE("The root moves can be restricted") {
  const auto game = test::game_at("chess", "6k1/5ppp/8/8/8/8/8/R3K3 w - -");
  const Move quiet = game->read_move("Kd2");
  CHECK(search(*game, {.depth = 4}).best_move() == game->read_move("Ra8"));
  CHECK(search(*game, {.depth = 4, .root_moves = {quiet}}).best_move() == quiet);
}

TEST_CASE("Endings are scored by the game's own rules") {
  const auto score = [](std::string_view setup, std::string_view fen, const Settings& settings = {}) {
    return search(*test::game_at(setup, fen), {.depth = 6}, settings).lines.front().score;
  };
  CHECK(score("chess", "R5k1/5ppp/8/8/8/8/8/4K3 b - -") == -mate_score);
  CHECK(score("chess", "7k/5Q2/8/8/8/8/8/4K3 b - -") == 0);
  CHECK(score("chess", "7k/8/8/8/8/8/8/R3K3 w - - 99 80") == 0);
  CHECK(mate_in(score("chess", "7k/8/6K1/8/8/8/8/R7 w - - 99 80")) == 1);
  // A queen down, White closes the ring round the angel.
  CHECK(score("bulldog", "9k/7r2/10/7q2/10/2G7/P9/AK8 w - -") == 0);
  // The network sees a fortress here under any rule, so the terms tell the rules apart.
  const Settings by_terms{.evaluation = {.switched_off = {"network"}}};
  CHECK(score("bulldog", "9k/7r2/10/7q2/10/2G7/P9/AK8 w - -", by_terms) == 0);
  CHECK(score("bulldog OverProtection=false", "9k/7r2/10/7q2/10/2G7/P9/AK8 w - -", by_terms) < -100);
  // A lead at the last round wins, but is no forced goal.
  CHECK(score("football Goals=0 Rounds=5", "k8/9/9/9/4*4/9/9/9/R8 b - - 0 5 1-3") == won_score);
}

TEST_CASE("However large the lead, the next goal counts") {
  const std::string score = GENERATE("11-0", "0-11", "500-3");
  const auto open_goal = test::game_at("football Goals=0", "rnbq1knbr/9/4*4/4Q4/9/9/9/9/RNB2KNBR w - - 4 3 " + score);
  CHECK_THAT(open_goal->uci(search(*open_goal, {.depth = 4}).best_move()), Catch::EndsWith("e9"));
  const auto own_goal = test::game_at("football Goals=0", "rnbq1knbr/9/9/9/9/4q4/4*4/9/RNBQ1KNBR w - - 4 3 " + score);
  CHECK_THAT(own_goal->uci(search(*own_goal, {.depth = 4}).best_move()), !Catch::EndsWith("e1"));
}

TEST_CASE("The weaker side takes a third repetition") {
  const auto game = test::game_at("chess", "6k1/8/8/8/8/8/1Q6/1K6 w - -", "Ka1 Kh7 Kb1 Kg8 Ka1 Kh7 Kb1");
  const Report report = search(*game, {.depth = 5});
  CHECK(report.best_move() == game->read_move("Kg8"));
  CHECK(report.lines.front().score == 0);
}

TEST_CASE("A queen or a rook mates a bare king on every board, even with no tables") {
  const auto [variant, fen] = GENERATE(table<std::string_view, std::string_view>({
      {"chess", "8/8/8/4k3/8/8/8/KQ6 w - -"},
      {"chess", "8/8/8/4k3/8/8/8/KR6 w - -"},
      {"bulldog", "10/10/10/4k5/10/10/10/KQ8 w - -"},
      {"bulldog", "10/10/10/5k4/10/10/10/KR8 w - -"},
      {"bulldog10", "10/10/10/10/5k4/10/10/10/10/KQ8 w - -"},
      {"bulldog10", "10/10/10/10/5k4/10/10/10/10/KR8 w - -"},
  }));
  INFO(fen);
  const auto game = test::game_at(variant, fen);
  Searcher searcher;
  while (!game->status().over()) {
    const std::uint64_t nodes = game->side_to_move() == Color::white ? 25'000 : 4000;
    game->play(searcher.run(*game, {.nodes = nodes}, {.evaluation = {{"tables"}}}, {}).best_move());
  }
  CHECK(game->status().reason == "checkmate");
}

TEST_CASE("The evaluation knows the plain draws: the wrong bishop, and a queen against a guard, joker or angel") {
  const auto lead = [](std::string_view variant, std::string_view fen) {
    return test::game_at(variant, fen)->evaluation({{"network"}}).total;
  };
  for (const std::string_view variant : {"bulldog", "witch"}) {
    CHECK(lead(variant, "k9/10/10/P9/10/10/10/2B2K4 w") == 0);
    CHECK(lead(variant, "k9/10/10/P9/10/10/10/3B1K4 w") > 300);
  }
  // The tables' verdicts: draws, and then a win.
  for (const std::string_view fen :
       {"10/10/4kg4/10/10/10/10/KQ8 w", "10/10/4kj4/10/10/10/10/KQ8 w - - 0 1 q", "10/10/4ka4/10/10/10/10/KQ8 w"}) {
    CHECK(lead("bulldog", fen) < 60);
  }
  CHECK(lead("bulldog", "10/10/4kr4/10/10/10/10/KQ8 w") > 200);
  CHECK(lead("chess", "4k3/8/8/7p/7p/8/7K/b7 w") == 0);
}

TEST_CASE("Several threads find the same mate", "[threads]") {
  const auto game = test::game_at("bulldog", "r3k4r/1pp3p3/1J8/10/1j7Q/3P4B1/2A7/R4KA2R w KQkq - 0 1 Bp");
  const Report report = search(*game, {.depth = 12}, {.threads = 3});
  CHECK(report.best_move() == game->read_move("j4g7"));
  CHECK(mate_in(report.lines.front().score) == 2);
}

TEST_CASE("Several threads give a playable line in every variant", "[threads]") {
  for (const Variant* variant : all_variants()) {
    const auto game = new_game(*variant);
    const Report report = search(*game, {.nodes = 20'000}, {.threads = 2});
    REQUIRE(report.best_move());
    require_playable(*game, report.lines.front());
  }
}

}  // namespace gambeta::search
