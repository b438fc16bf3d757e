#include "engine/frontends/xboard/ply_game.hpp"

#include <catch2/catch.hpp>

#include "engine/frontends/xboard/clock.hpp"
#include "tests/support/games.hpp"
#include "tests/support/playouts.hpp"
#include "variants/registry.hpp"

using namespace gambeta;
using namespace gambeta::cecp;
using search::Milliseconds;

TEST_CASE("any move survives being cut into plies and written for XBoard") {
  Random random(5);
  for (const Variant* variant : all_variants()) {
    test::for_random_positions(*variant, 150, [&](AnyGame& game) {
      const std::vector<Move> moves = PlyGame(game.clone()).candidates();
      if (moves.empty()) return;
      const Move move = moves[random.below(moves.size())];
      PlyGame board(game.clone(), both_colors[random.below(2)]);
      CAPTURE(game.fen(), game.uci(move));
      for (const Ply& ply : board.plies_for(move)) {
        if (ply.step.is_kick) REQUIRE(board.ply_color() == board.ball_color());
        board.play(board.read(board.text(ply)));
      }
      REQUIRE(board.game().moves().back() == move);
      while (board.ply_count() > 0) board.undo();
      REQUIRE(board.game().fen() == game.fen());
    });
  }
}

TEST_CASE("castling through a transparent piece, which XBoard would get wrong, is left out") {
  const PlyGame board(test::game_at("witch", "r3kq3r/6w3/10/10/10/10/10/2K7 b kq - 0 1"));
  const Move through = board.game().read_move("e8h8");
  CHECK(board.candidates().size() == board.game().legal_moves().size() - 1);
  CHECK(std::ranges::count(board.candidates(), through) == 0);
  CHECK_THROWS_WITH(board.read("e8h8"), Catch::Contains("cannot show castling"));
  // A rook that is transparent itself is no obstacle.
  CHECK_NOTHROW(PlyGame(test::game_at("witch", "4k4r/8w1/10/10/10/10/10/K9 b k - 0 1")).read("e8h8"));
}

TEST_CASE("XBoard's time controls become limits") {
  PlyGame chess(test::game_at("chess"));
  Clock clock;
  clock.set_level("40 1:30 0.25", 0);
  CHECK(clock.limits(chess, {}).time_left[Color::white] == Milliseconds(90'000));
  CHECK(clock.limits(chess, {}).increment[Color::white] == Milliseconds(250));
  for (const char* move : {"e2e4", "e7e5", "g1f3"}) chess.play(chess.read(move));
  clock.set_time_left("1234");
  CHECK(clock.limits(chess, {}).time_left[Color::black] == Milliseconds(12'340));
  CHECK(clock.limits(chess, {}).moves_to_go == 39);

  const PlyGame football(test::game_at("football"));
  CHECK(clock.limits(football, {}).moves_to_go == 14);
  CHECK(clock.limits(football, {}).increment[Color::white] == Milliseconds(750));

  clock.set_depth("5");
  clock.set_move_time("2");
  CHECK(clock.limits(chess, Milliseconds(10)).move_time < Milliseconds(1990));
  CHECK(clock.limits(chess, {}).depth == 5);
  clock.new_game();
  CHECK_FALSE(clock.limits(chess, {}).depth);
}
