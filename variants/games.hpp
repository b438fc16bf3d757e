#pragma once

#include "variants/football/game.hpp"
#include "variants/game_of.hpp"
#include "variants/royal/game.hpp"

namespace gambeta {

/// Calls `visit` with the game as the GameOf<G> that it is. A new family is one more type here.
template <class Visitor>
void visit_game(const AnyGame& game, Visitor visit) {
  [&]<class... G>(std::type_identity<G>...) {
    ((typeid(game) == typeid(GameOf<G>) ? visit(static_cast<const GameOf<G>&>(game)) : void()), ...);
  }(std::type_identity<royal::Position>{}, std::type_identity<football::Football>{});
}

}  // namespace gambeta
