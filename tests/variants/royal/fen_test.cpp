#include <catch2/catch.hpp>

#include "tests/support/games.hpp"
#include "variants/registry.hpp"

namespace gambeta::test {

using Catch::Contains;

TEST_CASE("A FEN that breaks a rule is refused with the cause", "[fen]") {
  const auto [variant, fen, cause] = GENERATE(table<const char*, const char*, const char*>({
      {"bulldog", "7k/8/8/8/8/8/8/K7 w - - 0 1", "8 squares, but this board has 10 files"},
      {"bulldog10", "9k/10/10/10/10/10/10/K9 w - - 0 1", "8 ranks"},
      {"bulldog", "9k/10/10/4Z5/10/10/10/K9 w - - 0 1", "unknown piece letter 'Z' on e5"},
      {"bulldog", "9k/10/10/4-5/10/10/10/K9 w - - 0 1", "unknown piece letter '-'"},
      {"chess", "7k/8/8/4G3/8/8/8/K7 w - - 0 1", "unknown piece letter 'G'"},
      {"bulldog", "P8k/10/10/10/10/10/10/K9 w - - 0 1", "pawn on a8"},
      {"bulldog", "9k/10/10/10/10/10/10/KP8 w - - 0 1", "pawn on b1"},
      {"bulldog", "10/10/10/10/10/10/10/K9 w - - 0 1", "Black has 0 kings"},
      {"bulldog", "9k/10/10/10/10/10/10/K1K7 w - - 0 1", "White has 2 kings"},
      {"bulldog", "9k/AAAAA5/AAAAAAAAAA/AAAAAAAAAA/AAAAAAAAAA/AAAAAAAAAA/AAAAAAAAAA/KAAAAAAAAA w - - 0 1",
       "65 pieces, and the limit is 64"},
      {"bulldog", "9k/10/10/10/10/10/10/K8R w - - 0 1", "Black's king is exposed to the rook on j1"},
      {"bulldog", "9k/10/10/10/10/10/10/K8J w - - 0 1 R", "exposed to the joker on j1"},
      {"chess", "8/8/8/8/8/8/8/Kk6 w - - 0 1", "exposed to the king on a1"},
      {"bulldog", "9k/10/10/10/10/10/10/K9 w X - 0 1", "castling rights"},
      {"bulldog", "9k/10/10/10/10/10/10/K9 w - e9 0 1", "en passant field"},
      {"bulldog", "9k/10/10/10/10/10/10/K9 w - - 0 1 J", "unknown power"},
      {"bulldog", "9k/10/10/10/10/10/10/K9 w - - 0 1 z", "unknown power"},
      {"bulldog", "9k/10/10/10/10/10/10/K9 w - - 0 1 NB", "White two powers"},
      {"chess", "7k/8/8/8/8/8/8/K7 w - - 0 1 N", "no seventh field"},
  }));
  CHECK_THROWS_WITH(game_at(variant, fen), Contains(cause));
}

TEST_CASE("A FEN is tidied, with a warning for each thing that has no piece", "[fen]") {
  const auto [variant, given, written, warnings] = GENERATE(table<const char*, const char*, const char*, std::size_t>({
      {"bulldog", "9k/10/10/10/10/10/10/K9 w", "9k/10/10/10/10/10/10/K9 w - - 0 1", 0},
      {"bulldog", "9k/10/10/10/10/10/10/K9 b - - nP", "9k/10/10/10/10/10/10/K9 b - - 0 1 Pn", 0},
      {"bulldog", "9k/10/10/10/10/10/10/K9 w - - 3 7 -", "9k/10/10/10/10/10/10/K9 w - - 3 7", 0},
      {"bulldog", "8ak/10/10/10/10/10/10/K8R w - - 0 1", "8ak/10/10/10/10/10/10/K8R w - - 0 1", 0},
      {"bulldog", "r3k5/10/10/10/10/10/10/R3K4R w qkQK - 0 1", "r3k5/10/10/10/10/10/10/R3K4R w q - 0 1", 3},
      {"chess", "r3k2r/8/8/8/8/8/8/R3K2R w HAa - 0 1", "r3k2r/8/8/8/8/8/8/R3K2R w KQq - 0 1", 0},
      {"chess", "7k/8/8/8/4P3/8/8/K7 b - e3 0 1", "7k/8/8/8/4P3/8/8/K7 b - - 0 1", 0},
      {"chess", "7k/8/8/8/3p4/8/8/K7 b - e3 0 1", "7k/8/8/8/3p4/8/8/K7 b - - 0 1", 1},
      {"chess", "7k/8/8/4P3/3p4/8/8/K7 b - e3 0 1", "7k/8/8/4P3/3p4/8/8/K7 b - - 0 1", 1},
      {"chess", "7k/8/8/8/3pP3/8/8/K7 b - e8a1 0 1", "7k/8/8/8/3pP3/8/8/K7 b - - 0 1", 2},
      {"bulldog10", "9k/10/10/10/10/4Pp4/3p6/10/10/K9 b - e4e3 0 1 p",
       "9k/10/10/10/10/4Pp4/3p6/10/10/K9 b - e3e4 0 1 p", 0},
      {"bulldog10", "9k/10/10/10/10/4Pp4/3p6/10/10/K9 b - e4 0 1 p", "9k/10/10/10/10/4Pp4/3p6/10/10/K9 b - e4 0 1 p",
       0},
      {"bulldog10", "9k/10/10/3P6/4pP4/10/10/10/10/K9 w - e8e7 0 1 P",
       "9k/10/10/3P6/4pP4/10/10/10/10/K9 w - e7e8 0 1 P", 0},
  }));
  std::vector<Message> heard;
  CHECK(new_game(find_variant(variant), given, {}, &heard)->fen() == written);
  CHECK(heard.size() == warnings);
}

TEST_CASE("The fullest army has room for its moves", "[fen]") {
  const auto game = game_at(
      "bulldog10", "A1A1A1A1Ak/1A1A1A1A2/A1A1A1A1A1/10/A1A1A1A1A1/1A1A1A1A1A/10/A1A1A1A1A1/1A1A1A1A1A/KA1A1A1A1A w");
  CHECK(game->legal_moves().size() > 400);
}

TEST_CASE("The view shows shields, powers and check", "[view]") {
  const BoardView view = game_at("bulldog", "j8k/10/10/3N6/3A6/10/10/K9 w - - 0 1 r")->view();
  CHECK(view.checked_king == square_at(0, 0));
  REQUIRE(view.pieces.size() == 5);
  for (const PieceView& piece : view.pieces) {
    CHECK(piece.shielded == (piece.letter == 'N'));
    CHECK(piece.power == (piece.letter == 'J' ? 'R' : '\0'));
  }
}

}  // namespace gambeta::test
