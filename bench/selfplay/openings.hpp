#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "search/searcher.hpp"
#include "variants/any_game.hpp"

namespace gambeta::selfplay {

using Warn = std::function<void(const Message&)>;

struct BookLine {
  std::string fen;
  std::vector<Move> moves = {};
};

/// Without `--book-plies`, a game that has a result is cut to this.
inline constexpr std::size_t usual_book_plies = 16;

/// The lines of an EPD or PGN file, or the main lines of a book, for the variant and rules of `start`, less those that
/// repeat a position or end the game. Each is cut to `plies`. Throws InputError.
std::vector<BookLine> read_opening_lines(const std::string& path, const AnyGame& start,
                                         std::optional<std::size_t> plies, const Warn& warn);

/// A match's openings: a line of the book, then random moves. Each depends on its number and the seed alone, so that
/// any thread, shard or later run makes the same one.
class Openings {
 public:
  /// With no book, every opening begins at `start`, or at a shuffle of the usual start in a game like Chess960.
  Openings(std::unique_ptr<AnyGame> start, std::vector<BookLine> book, int random_plies, std::uint64_t seed);

  const AnyGame& start() const { return *start_; }
  std::uint64_t seed() const { return seed_; }
  /// How many different openings there are, if random moves do not make them endless.
  std::optional<std::int64_t> count() const;
  /// All that the openings depend on.
  const std::string& text() const { return text_; }

  /// `judge` tells which random moves lose. Throws InputError if none keep the game going.
  std::unique_ptr<AnyGame> make(std::int64_t number, search::Searcher& judge) const;

 private:
  std::unique_ptr<AnyGame> set_up(const BookLine& line) const;
  /// Says whether the game goes on.
  bool play_random_moves(AnyGame& game, std::uint64_t serial) const;

  std::shared_ptr<const AnyGame> start_;
  std::vector<BookLine> lines_;
  int random_plies_;
  std::uint64_t seed_;
  std::string text_;
};

}  // namespace gambeta::selfplay
