#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "variants/any_game.hpp"

// XBoard's names for our games, pieces and squares.
namespace gambeta::cecp {

/// "normal" for chess.
std::string_view variant_name(const Variant& variant);
/// Throws InputError.
const Variant& read_variant(std::string_view name);

inline bool has_ball(const Variant& variant) { return variant.family == "football"; }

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

/// XBoard numbers a board of ten ranks from 0. These renumber every square in a move or a sentence.
std::string to_xboard(const Variant& variant, std::string_view text);
std::string from_xboard(const Variant& variant, std::string_view text);

std::optional<Square> read_square(const Variant& variant, std::string_view text);

}  // namespace gambeta::cecp
