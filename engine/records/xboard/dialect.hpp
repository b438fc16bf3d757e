#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>

#include "variants/any_game.hpp"

// XBoard's names for our games, pieces and squares, in its protocol and in the files that it saves.
namespace gambeta::xboard {

/// Chess, which XBoard and PGN assume where no game is named.
const Variant& standard_variant();
/// XBoard has the rules of chess and a few more games, and a `setup` line would undo its shuffling of a start.
bool needs_no_setup(const Variant& variant);
/// "normal" for chess.
std::string_view variant_name(const Variant& variant);

/// XBoard has no ball, so it is given one more piece.
inline constexpr char ball_letter = 'O';
inline constexpr std::string_view ball_picture = "Cobra";
/// To XBoard a turn with kicks is a piece's move, the ball's move and null moves, three plies in all.
inline std::size_t plies_a_turn(const Variant& variant) { return variant.kicks_a_turn > 0 ? 3 : 1; }

/// The name of the picture that XBoard shows for each piece, by the piece's letter.
std::map<char, std::string_view> pictures(const Variant& variant);

/// The `setup` and `piece` lines that teach XBoard the game at its present position. Chess needs none. To XBoard the
/// ball is a piece of one colour.
std::string setup_text(const AnyGame& game, Color ball_color);

/// A `setup` line after which XBoard, if no move has been made, heeds `setup_text` once more.
std::string unsettle_text(const AnyGame& game);

struct Setboard {
  std::string fen;
  Color ball_color = Color::white;
};

/// Our FEN for XBoard's.
Setboard read_setboard(const Variant& variant, std::string_view fen);
/// The same for a FEN tag, where no `setup` line has told the jokers' powers.
std::string read_saved_fen(const Variant& variant, std::string_view fen);
/// Whether the FEN has XBoard's piece for the ball.
bool has_ball_piece(const Variant& variant, std::string_view fen);

/// XBoard numbers a board of ten ranks from 0. These renumber every square in a move or a sentence.
std::string to_xboard(const Variant& variant, std::string_view text);
std::string from_xboard(const Variant& variant, std::string_view text);

std::optional<Square> read_square(const Variant& variant, std::string_view text);

}  // namespace gambeta::xboard
