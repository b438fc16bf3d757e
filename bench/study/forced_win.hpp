#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "search/request.hpp"
#include "variants/any_game.hpp"

namespace gambeta::study {

struct ForcedWin {
  /// Nothing if no forced win was found.
  std::optional<Color> winner = {};
  /// The winner needs at most this many moves. With no winner, neither side can force a win in so many.
  int moves = 0;
  /// In SAN, if the winner is to move.
  std::string first_move = {};
};

/// Looks ever deeper with the exact mate search, and then with the ordinary one, for about `nodes` nodes each.
ForcedWin find_forced_win(const AnyGame& start, std::uint64_t nodes, const search::Control& control);

}  // namespace gambeta::study
