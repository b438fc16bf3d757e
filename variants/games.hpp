#pragma once

#include "variants/bulldog/game.hpp"
#include "variants/defined/game.hpp"
#include "variants/football/game.hpp"
#include "variants/game_of.hpp"

namespace gambeta {

/// Calls `visit` with the game as the GameOf<G> that it is. A new family is one more type here.
template <class Visitor>
void visit_game(const AnyGame& game, Visitor visit) {
  [&]<class... G>(std::type_identity<G>...) {
    ((typeid(game) == typeid(GameOf<G>) ? visit(static_cast<const GameOf<G>&>(game)) : void()), ...);
  }(std::type_identity<bulldog::Bulldog>{}, std::type_identity<bulldog::Bulldog10>{},
    std::type_identity<bulldog::Chess>{}, std::type_identity<football::Football>{},
    std::type_identity<defined::Position>{});
}

}  // namespace gambeta
