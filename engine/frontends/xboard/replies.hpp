#pragma once

#include <string>
#include <string_view>

#include "engine/core/options.hpp"
#include "search/request.hpp"
#include "variants/any_game.hpp"

// What the engine says, in whole lines.
namespace gambeta::cecp {

/// An option of CECP alone: whether XBoard passes an illegal mouse move on, to be refused with its reason.
inline constexpr std::string_view explain_option = "Explain Moves";

/// The answer to `protover`.
std::string features_text(const Options& options);
/// After a new VariantPath: the games on offer, and what is wrong in the file.
std::string variant_file_news(const Options& options);
/// Thinking output: a line for each line of play.
std::string thinking_text(const AnyGame& root, const search::Report& report);
/// The answer to `.`.
std::string status_line(const search::Report& report, std::size_t root_moves);
/// The claim that ends a game, such as "1-0 {White mates}".
std::string result_claim(const AnyGame& game);
/// The same between engines, where XBoard forfeits a claim that its own rules do not bear out. So outside chess the
/// loser gives the result, and a draw is agreed.
std::string concession(const AnyGame& game, Color side);
/// A `move` command for each leg.
std::string move_text(std::string_view ply);

/// Dialogs with one sentence, whose squares are renumbered for XBoard.
std::string error_popup(const Variant& variant, const Message& message);
std::string notice_popup(const Message& message);

/// The user's text as the end of an error line: short, and free of control characters.
std::string echo(std::string_view text);

}  // namespace gambeta::cecp
