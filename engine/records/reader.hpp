#pragma once

#include <cstdint>
#include <iosfwd>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "engine/records/record.hpp"
#include "engine/records/typed_move.hpp"
#include "variants/registry.hpp"

// The one reader of games: PGN, moves copied from a forum, XBoard's files, UCI `position` lines, and lists of FEN or
// EPD lines, each of which is a game without moves. docs/games.md says what it accepts.
namespace gambeta::records {

inline constexpr std::size_t max_line_bytes = std::size_t{8} << 20U;
inline constexpr std::size_t max_game_bytes = std::size_t{64} << 20U;
inline constexpr std::size_t max_variation_depth = 100;
inline constexpr std::size_t max_tags = 1000;

struct ReadOptions {
  /// These three serve where a game does not give its own. With no variant, a game is chess unless its FEN shows
  /// otherwise.
  const Variant* variant = nullptr;
  std::string fen = {};
  OptionValues rules = {};

  Letters letters = Letters::english;
  /// False is faster and checks no move. The record keeps its shape and comments, but every move is `Move{}`.
  bool replay = true;
  /// Where a game names no variant, try each, and take the reading that gets furthest. `variant` is tried first, except
  /// that a game with an Event tag is first of all chess, as PGN has it.
  bool guess_variant = false;
  /// Every line that goes back to move 1 begins a game, as in an opening book, even if it repeats the last one.
  bool is_list = false;
  /// Games that a Variant tag may name, besides the built-in ones. A game's own definition comes before them.
  DefinedVariants defined = {};
};

struct ReadGame {
  /// After an error it holds the tags and what came before the fault, and its variant may be null.
  Record record;
  /// Such as "games.pgn:12: 3... 'Nf7': no knight of yours can reach f7". A good game has none.
  std::optional<Message> fault;
  std::int64_t fault_line = 0;
  /// What was skipped or may be misread, in the same form.
  std::vector<Message> notices;
  /// Neither a tag nor a FEN showed the variant, and the caller did not settle it.
  bool variant_is_assumed = false;
  /// With `guess_variant`: why the game was not read as the variant that was tried first.
  std::optional<Message> preferred_fault;

  std::int64_t first_line = 0;
  /// Byte offsets in the input: where its first line starts, and where its last line ends, line break included.
  std::uint64_t begin = 0;
  std::uint64_t end = 0;
  /// It ended with one of PGN's four results, so it was not cut short.
  bool whole = false;

  bool ok() const { return !fault; }
};

/// Such as "games.pgn:12: message", or "line 12: message" with no name. Line 0 is the input as a whole.
Message located(std::string_view name, std::int64_t line, const Message& message);

/// A path, or "standard input" for "-".
std::string source_name(const std::string& path);

/// Holds one game at a time, however long the input.
class GameReader {
 public:
  /// "-" is standard input. Throws InputError if the file cannot be opened.
  GameReader(const std::string& path, ReadOptions options);
  /// `name` stands for the input in messages; with an empty one they start "line 12: ". The stream must outlive this.
  GameReader(std::istream& input, std::string name, ReadOptions options);
  ~GameReader();
  GameReader(const GameReader&) = delete;
  GameReader& operator=(const GameReader&) = delete;

  /// The next game, good or bad, or nothing at the end. Throws InputError only if the input cannot be read further.
  std::optional<ReadGame> next();

 private:
  struct State;
  std::unique_ptr<State> state_;
};

/// Every game in pasted text.
std::vector<ReadGame> read_games(std::string_view text, const ReadOptions& options = {});

}  // namespace gambeta::records
