#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "variants/board/variant.hpp"

namespace gambeta {

inline constexpr std::size_t max_variant_file_bytes = 1 << 20;
inline constexpr std::size_t max_games_in_a_file = 500;

/// The games of a variant file, and what is wrong with it.
struct VariantFile {
  struct Problem {
    std::string game;  ///< Empty if it belongs to none.
    int line;
    /// With the line, the game, the key and the cause.
    Message message;
    /// The game was refused. Otherwise this is a warning.
    bool is_fatal;
  };

  std::vector<std::shared_ptr<const Variant>> variants;
  std::vector<Problem> problems;
};

/// Reads UTF-8 text. One bad game does not lose the others. Throws InputError only past the limits above.
VariantFile read_variant_file(std::string_view text);

/// The game of a `Variant::definition`, or the last game of any other text. What an earlier release saved with a game
/// is read as it was meant, even if a file may not say so. Throws InputError at the first fault.
std::shared_ptr<const Variant> read_definition(std::string_view text);

}  // namespace gambeta
