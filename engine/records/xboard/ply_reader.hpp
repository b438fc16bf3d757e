#pragma once

#include <optional>
#include <string_view>

#include "variants/any_game.hpp"

// The PGN that XBoard saves. It knows our games only by their boards and pieces, and writes them in its own way.
namespace gambeta::xboard {

/// XBoard draws a set-up position in the first comment.
bool is_diagram(std::string_view comment);

/// Turns XBoard's plies into moves.
class PlyReader {
 public:
  /// Gives the move once its turn is whole. Throws InputError.
  std::optional<Move> read(const AnyGame& game, std::string_view ply);
  /// The move of a last turn whose closing null moves were left out, if it has begun.
  std::optional<Move> finish(const AnyGame& game);
  bool in_turn() const { return plies_ > 0; }

 private:
  std::size_t plies_ = 0;
  std::optional<Step> piece_;
  std::optional<Square> ball_;
};

}  // namespace gambeta::xboard
