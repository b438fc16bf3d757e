#include <catch2/catch.hpp>

#include "tests/support/games.hpp"
#include "variants/game_of.hpp"
#include "variants/royal/game.hpp"

namespace gambeta::royal {

TEST_CASE("An exchange is worth what is left when it ends") {
  struct Case {
    std::string_view what, fen, move;
    int worth;
  };
  const auto start = test::game_at("bulldog");
  const Ruleset& rules = static_cast<GameOf<Position>&>(*start).position().rules();
  const int pawn = rules.exchange_value[Kind::pawn];
  const int knight = rules.exchange_value[rules.kind_with_letter('N')];
  const int rook = rules.exchange_value[rules.kind_with_letter('R')];
  const Case given = GENERATE_COPY(values<Case>({
      {"a free pawn", "9k/10/10/3p6/10/10/10/K2R6 w - -", "Rxd5", pawn},
      {"a defended pawn", "9k/10/2p7/3p6/10/10/10/K2R6 w - -", "Rxd5", pawn - rook},
      {"a rook behind the rook", "3r5k/10/10/3p6/10/10/3R6/K2R6 w - -", "Rxd5", pawn},
      {"landing next to the angel", "9k/10/2p7/3p6/4A5/10/10/K2R6 w - -", "Rxd5", pawn},
      {"a joker recaptures as a rook", "3j5k/10/10/3p6/10/10/10/K2R6 w - -", "Rxd5", pawn - rook},
      {"the same joker cannot as a knight", "3j5k/10/10/3p6/10/2N7/10/K9 w - -", "Nxd5", pawn},
      {"a joker a leap away can", "9k/2j7/10/3p6/10/2N7/10/K9 w - -", "Nxd5", pawn - knight},
      {"a quiet move into a pawn's attack", "9k/10/2p7/10/10/2N7/10/K9 w - -", "Nd5", -knight},
      {"a recapture in the enemy's shield is final", "3r5k/10/4a5/10/10/10/3R6/K2R6 w - -", "Rd5", -rook},
  }));
  INFO(given.what);
  const auto game = test::game_at("bulldog", given.fen);
  const Position& position = static_cast<GameOf<Position>&>(*game).position();
  CHECK(position.see_ge(game->read_move(given.move), given.worth));
  CHECK_FALSE(position.see_ge(game->read_move(given.move), given.worth + 1));
}

}  // namespace gambeta::royal
