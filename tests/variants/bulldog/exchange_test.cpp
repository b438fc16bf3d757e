#include <catch2/catch.hpp>

#include "tests/support/games.hpp"
#include "variants/bulldog/game.hpp"
#include "variants/game_of.hpp"

namespace gambeta::bulldog {

TEST_CASE("An exchange is worth what is left when it ends") {
  struct Case {
    std::string_view what, fen, move;
    int worth;
  };
  constexpr int pawn = exchange_value[Kind::pawn];
  constexpr int knight = exchange_value[Kind::knight];
  constexpr int rook = exchange_value[Kind::rook];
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
  const Bulldog& position = static_cast<GameOf<Bulldog>&>(*game).position();
  CHECK(position.see_ge(game->read_move(given.move), given.worth));
  CHECK_FALSE(position.see_ge(game->read_move(given.move), given.worth + 1));
}

}  // namespace gambeta::bulldog
