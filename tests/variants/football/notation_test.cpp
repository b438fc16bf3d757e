#include <catch2/catch.hpp>

#include "tests/support/games.hpp"
#include "variants/board/input_error.hpp"
#include "variants/registry.hpp"

namespace gambeta::test {
namespace {

using Catch::Contains;

constexpr auto three_kicks = "k8/9/9/9/9/9/4R4/R*7/7B1 w";
constexpr auto two_rooks = "k8/9/9/9/4*4/9/9/R7R/9 w";

Square square(std::string_view name) { return *take_square(name, max_files, max_ranks); }
Step kick(std::string_view from, std::string_view to) { return {square(from), square(to), true}; }

std::string read_as_uci(const AnyGame& game, std::string_view text) { return game.uci(game.read_move(text)); }

}  // namespace

TEST_CASE("A football turn is read however it is typed", "[football]") {
  const auto start = game_at("football");
  for (const char* text :
       {"d1d4,e5g7", "Qd4:g7",     "qd4:g7",     "QD4:G7",      "D1D4,E5G7",  "Qd1-d4:g7", "Qd1d4,e5g7",
        "Qdd4:g7",   "Q1d4:g7",    "Qd4, e5-g7", "d1-d4 e5-g7", "Qxd4:g7+!?", "d4:g7",     "d1d4:g7",
        "d1d4e5g7",  " Qd4 : g7 ", "Qd4,e5:g7",  "Qd4 g7",      "Qd1-d4:g7",  "Qd4:g7#"}) {
    CAPTURE(text);
    CHECK(read_as_uci(*start, text) == "d1d4,e5g7");
  }
  const auto chain = game_at("football", three_kicks);
  for (const char* text :
       {"b2:g2:e4:e9#", "b2:g2:e4:e9", "b2g2,g2e4,e4e9", "b2-g2-e4-e9", ":g2:e4:e9", "B2G2,G2E4,E4E9", "B2:G2:E4:E9",
        "b2 g2 e4 e9", "b2,g2,e4,e9", "b2g2 g2e4 e4e9", "B2g2,g2e4,e4e9"}) {
    CAPTURE(text);
    CHECK(chain->san(chain->read_move(text)) == "b2:g2:e4:e9#");
  }
}

TEST_CASE("The letter b is a bishop or a file, whichever makes sense", "[football]") {
  const auto start = game_at("football");
  CHECK(read_as_uci(*start, "bd2") == "c1d2");
  CHECK(read_as_uci(*start, "bb2") == "c1b2");
  CHECK(read_as_uci(*start, "B1C3") == "b1c3");
  CHECK(read_as_uci(*start, "B1d2") == "c1d2");
  CHECK(read_as_uci(*start, "b1d2") == "b1d2");
  CHECK_THAT(refusal(*start, "b1e3"), Contains("the knight on b1 cannot reach e3"));
}

TEST_CASE("An ambiguous football move names its candidates", "[football]") {
  const auto game = game_at("football", two_rooks);
  CHECK_THAT(refusal(*game, "Re2"), Contains("ambiguous") && Contains("Rae2 or Rie2"));
  CHECK(read_as_uci(*game, "Rie2") == "i2e2");
  // Only the rook that leaves the ball's way makes this kick legal.
  const auto blocked = game_at("football", "k8/9/4R4/9/4*4/4Q4/9/R8/9 w");
  CHECK(read_as_uci(*blocked, "Ra7:e9") == "e7a7,e5e9");
}

TEST_CASE("Every path of the ball is one move, written by a shortest path", "[football]") {
  const auto game = game_at("football KickDirection=any", "k8/9/9/9/4*4/4K4/9/9/9 w");
  CHECK(read_as_uci(*game, "e5d5,d5d4") == "e5d4");
  CHECK(read_as_uci(*game, "e4d4,e5d5,d5e5") == "e4d4");
  CHECK_THAT(refusal(*game, "e5d5,d5e5"), Contains("no passing"));
}

TEST_CASE("An illegal football move is explained by its rule", "[football]") {
  struct Case {
    const char* setup;
    const char* fen;
    const char* move;
    const char* reason;
  };
  const auto [setup, fen, move, reason] = GENERATE(values<Case>({
      {"football", "", "d1d4,e5e9", "the ball goes away from the kicker"},
      {"football", "", "Qe1", "no piece may stop on a goal"},
      {"football", "", "e5e6", "White has no piece next to the ball on e5"},
      {"football", "", "d9d6", "the queen on d9 is Black's, and it is White's turn"},
      {"football", "", "d4g7", "there is no piece on d4"},
      {"football", "", "Qd9", "nothing is ever captured"},
      {"football", "", "Qg1", "the knight on g1 is in the way"},
      {"football", "", "Qe3", "a queen moves along a rank, file or diagonal"},
      {"football", "", "Ne4", "no knight of White's can reach e4"},
      {"football", "", "Rd1d4", "there is no rook on d1"},
      {"football", "", "d1d4,e4g6", "the ball is on e5, not on e4"},
      {"football", "", "d1d4,b1c3", "one piece at most"},
      {"football", "", "Qd4:e5", "a kick must move the ball"},
      {"football", "", "Qd4:g6", "a queen sends the ball along a rank, file or diagonal"},
      {"football", "", "Qd4:i9", "the ball must land on an empty square"},
      {"football", "", "d1d10", "d10 is not on the board"},
      {"football", "", "O-O", "no castling"},
      {"football", "", "pass", "no passing"},
      {"football", "", "--", "no passing"},
      {"football", "", "hello", "it is not a move"},
      {"football", "", "", "it is not a move"},
      {"football8", "", "Kd2", "White has no king"},
      {"football8", "", "Ri2", "i2 is not on the board"},
      {"football", "k8/9/9/9/4*4/9/9/4R4/9 w", "Re6", "the ball on e5 blocks the rook on e2"},
      {"football", "k8/9/9/9/4*4/9/9/4R4/9 w", "Re5", "no piece may land on the ball"},
      {"football", "9/4k4/9/9/4*4/4R4/9/9/9 w", "e5e9", "the king on e8 blocks the ball"},
      {"football", "k8/9/9/9/4*4/3R5/9/9/9 w", "e5e9", "a rook must stand orthogonally next to it"},
      {"football", "k8/9/9/9/4*4/4K4/9/9/9 w", "e5e7", "a king sends the ball one square"},
      {"football", "9/3rq4/3*5/3N5/9/9/9/9/9 w", "d7e5", "not next to the knight"},
      {"football", three_kicks, "b2:e9", "a rook sends the ball along a rank or file"},
      {"football", three_kicks, "b2:g2:e4:e9:e8", "the turn ends when the ball stops on a goal"},
      {"football", "k8/9/1R7/7R1/9/9/9/R*7/6R2 w", "b2g2,g2g6,g6b6,b6b3", "three kicks at most"},
      {"football KickAfterMove=false", "", "Qd4:g7", "a piece move or kicks, never both"},
      {"football SideShots=false", "1R*6/9/9/9/9/9/9/9/k8 w", "c9g9", "neither stop on a goal nor cross it"},
      {"football", "k3*4/9/9/9/9/9/9/9/R8 b - - 1 1 1-0", "Ka8", "the match is over"},
  }));
  CAPTURE(setup, fen, move);
  CHECK_THAT(refusal(*game_at(setup, fen), move), Contains(reason));
}

TEST_CASE("A football turn is built step by step", "[football]") {
  const auto game = game_at("football", three_kicks);
  const TurnProgress first = game->progress({kick("b2", "g2")});
  CHECK(first.may_end);
  CHECK(first.kicks_left == 2);
  CHECK(first.next.size() == 6);  // The bishop on h1 sends the ball to f3, e4, d5, c6, b7 or a8.

  const TurnProgress goal = game->progress({kick("b2", "g2"), kick("g2", "e4"), kick("e4", "e9")});
  CHECK(goal.may_end);
  CHECK(goal.next.empty());

  const TurnProgress illegal = game->progress({kick("b2", "b3")});
  CHECK_FALSE(illegal.may_end);
  CHECK(illegal.next.empty());

  const auto free_kicks = game_at("football KickDirection=any", "k8/9/9/9/4*4/4K4/9/9/9 w");
  CHECK_FALSE(free_kicks->progress({kick("e5", "d5"), kick("d5", "e5")}).may_end);
  const std::vector<Step> last = free_kicks->progress({kick("e5", "d5"), kick("d5", "d4")}).next;
  CHECK(std::count(last.begin(), last.end(), kick("d4", "d5")) == 1);
  CHECK(std::count(last.begin(), last.end(), kick("d4", "e5")) == 0);
}

TEST_CASE("A bad football FEN is refused with its cause", "[football]") {
  const auto [fen, cause] = GENERATE(table<const char*, const char*>({
      {"k8/9/9/9/9/9/9/9/R8 w", "there is no ball"},
      {"k8/9/9/9/3**4/9/9/9/R8 w", "more than one ball"},
      {"k8/9/9/9/4*4/9/9/9/4R4 w", "a rook stands on the goal e1"},
      {"k3*4/9/9/9/9/9/9/9/R8 w", "the ball is in the goal e9, but the match is not over"},
      {"k8/9/9/9/4*4/9/9/P8/R8 w", "unknown letter 'P' on a2"},
      {"k7/8/8/4*3/8/8/8/R7 w", "8 ranks"},
      {"k8/9/9/9/4*4/9/9/9/R8 w - - 0 1 2", "the score is '2'"},
      {"k8/9/9/9/4*4/9/9/9/R8 w - - 0 1 1--1", "the score is '1--1'"},
      {"k8/9/9/9/4*4/9/QQQQQQQQQ/QQQQQQQQ1/9 w", "White has more than 16 pieces"},
  }));
  CHECK_THROWS_WITH(game_at("football", fen), Contains(cause));
}

TEST_CASE("A football FEN may be short or carry chess fields", "[football]") {
  for (const char* fields : {"b - - 0 1 2-1", "b - - 2-1", "b 2-1", "b - - 0 1 2:1"}) {
    CHECK(game_at("football Goals=3", std::string("k8/9/9/9/4*4/9/9/9/R8 ") + fields)->fen() ==
          "k8/9/9/9/4*4/9/9/9/R8 b - - 0 1 2-1");
  }
  std::vector<Message> warnings;
  new_game(find_variant("football"), "k8/9/9/9/4*4/9/9/9/R8 w KQkq e3 0 1", {}, &warnings);
  CHECK(warnings.size() == 2);
}

}  // namespace gambeta::test
