#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "variants/any_game.hpp"

// The lines of a book's file. docs/books.md describes them.
namespace gambeta::book {

/// Every book starts so, and its version follows.
inline constexpr std::string_view signature = "Gambeta book ";
inline constexpr std::string_view version = "1";
/// Starts the line of a game that was added.
inline constexpr std::string_view game_prefix = "game ";
inline constexpr std::size_t max_file_bytes = std::size_t{1} << 30U;

struct Rating {
  int score = 0;  ///< As in search/score.hpp, but from White's point of view.
  int depth = 0;

  bool operator==(const Rating&) const = default;
};

/// What a book knows of one move.
struct Entry {
  std::string san;
  std::optional<Rating> searched = {};
  /// From the positions that follow, where they know better.
  std::optional<Rating> backed_up = {};
  EnumArray<Result, std::int64_t, 4> results = {};

  const std::optional<Rating>& rating() const { return backed_up ? backed_up : searched; }
  std::int64_t games() const;
};

/// The FEN without its two counters, so that transpositions meet.
std::string position_key(const AnyGame& game);

/// The game's name, a digest of its definition, and the rule options that differ from the usual ones. Those that only
/// set a match's length are left out.
std::string identity(const AnyGame& game);

/// Sixteen digits that tell one text from another.
std::string fingerprint(std::string_view text);

/// Without the line break.
std::string write_position(std::string_view key, const std::vector<Entry>& entries);
/// Throws InputError.
std::vector<Entry> read_entries(std::string_view line);
/// What a line is looked up by.
std::string_view key_of(std::string_view line);

}  // namespace gambeta::book
