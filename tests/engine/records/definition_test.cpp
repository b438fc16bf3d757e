#include <catch2/catch.hpp>

#include "engine/records/reader.hpp"
#include "engine/records/writer.hpp"
#include "variants/royal/definition/variant_file.hpp"

namespace gambeta::records {
namespace {

constexpr std::string_view riders = R"([riders:chess]
title = A "100%7C" game] | with \ and ; # {ñ}
customPiece1 = n:NN
promotionPieceTypes = qn
)";

std::string riders_pgn() {
  const auto game = new_game(*read_definition(riders));
  game->play(game->read_move("b1d5"));
  return write_pgn(Record::of(*game));
}

TEST_CASE("a defined game's PGN opens with no file") {
  const std::string pgn = riders_pgn();
  const ReadGame game = read_games(pgn).at(0);
  REQUIRE(game.ok());
  CHECK(game.record.variant->title == R"(A "100%7C" game] | with \ and ; # {ñ})");
  CHECK(game.record.replay()->fen() == "rnbqkbnr/pppppppp/8/3N4/8/8/PPPPPPPP/R1BQKBNR b KQkq - 1 1");
  CHECK(write_pgn(game.record) == pgn);
}

TEST_CASE("a game's own definition comes before a file's game of that name") {
  const ReadOptions options{.defined = {read_definition("[riders:chess]")}};
  CHECK(read_games(riders_pgn(), options).at(0).ok());
  CHECK(read_games("[Variant \"riders\"]\n1. Nc3 *", options).at(0).ok());
  CHECK_FALSE(read_games("[Variant \"riders\"]\n1. Nd5 *", options).at(0).ok());
}

TEST_CASE("a bad definition loses only its own game") {
  const auto games = read_games(R"([VariantDefinition "[a:chess]|maxFile = 99"]
1. e4 *
[Variant "bulldog"]
[VariantDefinition "[a:chess]"]
1. e4 *
)" + riders_pgn());
  REQUIRE(games.size() == 3);
  CHECK_THAT(games[0].fault.value().text(), Catch::Contains("maxFile"));
  CHECK_THAT(games[1].fault.value().text(), Catch::Contains("line 3: the Variant tag says 'bulldog'"));
  CHECK(games[2].ok());
}

}  // namespace
}  // namespace gambeta::records
