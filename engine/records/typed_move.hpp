#pragma once

#include <cstdint>
#include <string_view>

#include <optional>
#include <string>
#include "variants/any_game.hpp"

namespace gambeta::records {

/// Whose initials name the pieces. R is the rook in one and the king in the other, so it is never guessed.
enum class Letters : std::uint8_t { english, spanish };

/// "english", "spanish", "en", "es" and the like. Throws InputError.
Letters find_letters(std::string_view name);

/// Such as "C" for the knight in Spanish.
std::string piece_letter(const PieceKind& piece, Letters letters);

/// One move as a person types or pastes it: whatever AnyGame::read_move takes, and also figurines, typographic dashes
/// and Spanish letters. Throws InputError with the reason and the legal moves that were probably meant.
Move read_typed_move(const AnyGame& game, std::string_view text, Letters letters = Letters::english);
/// The same with no explanation.
std::optional<Move> try_typed_move(const AnyGame& game, std::string_view text, Letters letters);

}  // namespace gambeta::records
