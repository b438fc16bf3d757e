#pragma once

#include <string>
#include <string_view>

#include "search/request.hpp"
#include "search/tables/tablebase.hpp"
#include "variants/any_game.hpp"

// What the terminal tells the player, in whole lines.
namespace gambeta::terminal {

/// In the player's language, with a line break.
std::string line_of(const Message& message);
/// The same, wrapped and with the later lines indented.
std::string paragraph(const Message& message);

Message title_of(const Variant& variant);
/// Such as "3... Nd6", for a move that is yet to be played.
Message move_message(const AnyGame& game, Move move);

/// The English name of a command that is typed in any language. Another word comes back in lower case.
std::string english_command(std::string_view word);

std::string help_text(const AnyGame& game, bool coloured);
std::string rules_text(const AnyGame& game);

/// The legal moves in SAN, or only those of the piece or ball on `square` if that is not empty. Throws InputError.
std::string moves_text(const AnyGame& game, std::string_view square, std::optional<tables::Verdict> solved);

/// The best move of a search, and how it stands for the mover.
std::string hint_text(const AnyGame& game, const search::Report& report);

}  // namespace gambeta::terminal
