#pragma once

#include <iosfwd>
#include <optional>
#include <string>
#include <string_view>

#include "engine/api/api.hpp"
#include "engine/api/game.hpp"
#include "engine/records/reader.hpp"

// What the libraries for scripts need besides a game. Whatever is not asked at every move comes and goes as JSON.
// Refusals are InputError.
namespace gambeta::api {

/// The games that a script can name.
class Library {
 public:
  /// As the route `variants` lists them.
  std::string variants() const;
  /// Each adds the games of a variant file, and answers as the route `define` does.
  std::string define(const std::string& text);
  std::string define_file(const std::string& path);

  /// From `variant`, `fen` and `rules`.
  Game game(std::string_view json) const;
  /// `variant`, which may be empty, is for text that names none.
  records::ReadOptions how_to_read(std::string_view variant) const;

 private:
  std::string add(const VariantFile& file);

  DefinedVariants defined_;
};

/// Holds one game at a time, however long the input, which must outlive it.
class Reader {
 public:
  Reader(std::istream& input, const std::string& name, records::ReadOptions options);

  /// Refuses a game with a fault, an input with no game, and one that cannot be read further.
  std::optional<Game> next();
  /// Whether the refusal was of one game alone.
  bool can_go_on() const { return can_go_on_; }

 private:
  std::string name_;
  records::GameReader reader_;
  bool has_begun_ = false;
  bool can_go_on_ = true;
};

/// Its `variant`, `tags` and `warnings`.
std::string describe(const Game& game);
/// A row for each piece: its square, side and letter, `shielded`, `transparent`, `power`, `frozen` and `pacified`.
std::string pieces_of(const Game& game);
/// The game as a request to the routes.
std::string as_request(const Game& game);
/// `tags` is a list of names and values, which take the place of those that the game was read with.
std::string pgn_of(const Game& game, std::string_view tags);

/// All of a game but its tags and warnings, as text that needs no variant file.
std::string save(const Game& game);
Game restore(std::string_view saved);

}  // namespace gambeta::api
