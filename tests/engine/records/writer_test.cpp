#include "engine/records/writer.hpp"

#include <catch2/catch.hpp>

#include "engine/records/reader.hpp"
#include "tests/support/games.hpp"
#include "tests/support/playouts.hpp"
#include "variants/board/text.hpp"
#include "variants/registry.hpp"

namespace gambeta::records {
namespace {

Record only_game(const std::string& text) {
  auto games = read_games(text);
  REQUIRE(games.size() == 1);
  REQUIRE(games[0].ok());
  CHECK(games[0].notices.empty());
  return std::move(games[0].record);
}

std::string movetext(const Record& record) {
  const std::string pgn = write_pgn(record);
  return std::string(trim(std::string_view(pgn).substr(pgn.find("\n\n"))));
}

}  // namespace

TEST_CASE("PGN carries what a replay needs, and numbers a side that moves twice", "[records]") {
  const auto game = test::game_at("football Goals=2", "k8/9/9/4R4/4*4/9/9/9/9 w - - 0 1", "e5e1 d1d4,e5g7 d9d6");
  Record record = Record::of(*game);
  record.set_tag("Annotator", "Ana");
  record.set_tag("White", "Bea");
  CHECK(write_pgn(record) == R"([Event "?"]
[Site "?"]
[Date "????.??.??"]
[Round "?"]
[White "Bea"]
[Black "?"]
[Result "*"]
[Variant "football"]
[Goals "2"]
[SetUp "1"]
[FEN "k8/9/9/4R4/4*4/9/9/9/9 w - - 0 1"]
[Annotator "Ana"]

1. e5:e1# 1. Qd4:g7 Qd6 *

)");
  CHECK(only_game(write_pgn(record)).replay()->fen() == game->fen());
}

TEST_CASE("Comments, marks and variations survive", "[records]") {
  const std::string moves = "{Start} 1. e4! $14 {Best} (1. d4 d5 (1... f5?!) 2. c4) 1... e5 2. f4 1-0";
  CHECK(movetext(only_game(moves)) == moves);
}

TEST_CASE("Users' text cannot break out of a tag or a comment", "[records]") {
  Record record = Record::of(*test::game_at("chess", "", "e4"));
  record.set_tag("White", "a\"] [Black \"b\\");
  record.set_tag("Black", "c\n[Result \"1-0\"]");
  for (std::size_t padding = 50; padding < 80; ++padding) {
    record.line.moves[0].comment = std::string(padding, 'a') + " [Event \"x\"] %} e5 {";
    const Record copy = only_game(write_pgn(record));
    CHECK(copy.tag("White") == record.tag("White"));
    CHECK(copy.tag("Black") == "c [Result \"1-0\"]");
    CHECK(copy.line.moves.size() == 1);
    CHECK(copy.line.moves[0].comment == std::string(padding, 'a') + " [Event \"x\"] %) e5 (");
  }
}

TEST_CASE("Random games round-trip through PGN and UCI", "[records]") {
  for (const Variant* variant : all_variants()) {
    test::for_random_positions(*variant, 200, [&](AnyGame& game) {
      const Record record = Record::of(game);
      const std::string pgn = write_pgn(record);
      const Record copy = only_game(pgn);
      CHECK(copy.replay()->moves() == game.moves());
      CHECK(write_pgn(copy) == pgn);
      const auto from_uci = read_games(write_uci(record), {.variant = variant, .rules = game.rules()});
      CHECK(from_uci.at(0).record.replay()->fen() == game.fen());
    });
  }
}

}  // namespace gambeta::records
