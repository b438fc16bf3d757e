#pragma once

#include <tuple>
#include <type_traits>

#include "variants/bulldog/game.hpp"
#include "variants/football/game.hpp"

namespace gambeta {

/// Every variant. A new game is one more entry here.
using Games = std::tuple<bulldog::Bulldog, bulldog::Bulldog10, football::Football, football::Football8, bulldog::Chess>;

/// Calls `visit(std::type_identity<G>{})` for each game type.
template <class Visitor>
void for_each_game(Visitor visit) {
  [&]<class... G>(std::type_identity<std::tuple<G...>>) {
    (visit(std::type_identity<G>{}), ...);
  }(std::type_identity<Games>{});
}

}  // namespace gambeta
