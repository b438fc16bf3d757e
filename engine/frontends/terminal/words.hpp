#pragma once

#include <string>
#include <string_view>

#include "search/request.hpp"
#include "search/tables/tablebase.hpp"
#include "variants/any_game.hpp"

// What the terminal tells the player, in whole lines.
namespace gambeta::terminal {

std::string help_text(const AnyGame& game, bool coloured);

/// The legal moves in SAN, or only those of the piece or ball on `square` if that is not empty. Throws InputError.
std::string moves_text(const AnyGame& game, std::string_view square, std::optional<tables::Verdict> solved);

/// The best move of a search, and how it stands for the mover.
std::string hint_text(const AnyGame& game, const search::Report& report);

}  // namespace gambeta::terminal
