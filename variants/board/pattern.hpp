#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string_view>

#include "variants/board/variant.hpp"

// What a move in SAN or UCI says, in any game whose turn is one piece's move.
namespace gambeta {

struct Pattern {
  enum class Castles : std::uint8_t { no, kingside, queenside };

  const PieceKind* kind = nullptr;  ///< A row of the piece table, or null for any piece.
  std::optional<int> file = {};
  std::optional<int> rank = {};
  Square to = Square::none;  ///< For O-O and O-O-O, the game fills this in.
  char promotion = 0;        ///< Upper case.
  Castles castles = Castles::no;

  /// Square::none unless it is given in full.
  Square origin() const { return file && rank ? square_at(*file, *rank) : Square::none; }
  bool allows(Square from, char letter) const {
    return (kind == nullptr || kind->letter == letter) && file.value_or(file_of(from)) == file_of(from) &&
           rank.value_or(rank_of(from)) == rank_of(from);
  }
};

/// A letter may be both a piece and a file, so a loosely typed move may have two readings.
struct Readings {
  Pattern first;
  std::optional<Pattern> second = {};
  /// The move is all in capitals, so that letter case favours neither.
  bool equally_likely = false;
};

/// The patterns point into `pieces`. Throws InputError if the text is no move on this board.
Readings read_pattern(std::string_view text, int files, int ranks, std::span<const PieceKind> pieces);

/// Why a move is illegal.
struct Refusal {
  /// The later the obstacle, the nearer the move came to being legal.
  enum class Obstacle : std::uint8_t { no_piece, shape, path, target, promotion, king };

  Obstacle obstacle;
  Message reason;

  /// A player could well have tried this move.
  bool is_plausible() const { return obstacle >= Obstacle::target; }
};

/// For a pattern that allows none of the mover's pieces.
Refusal missing_piece(const Pattern& pattern, const BoardView& view, Color mover, std::span<const PieceKind> pieces);

}  // namespace gambeta
