#pragma once

#include "variants/royal/evaluation/terms.hpp"
#include "variants/royal/position.hpp"

// The terms that depend on the pawns alone, and so can be cached.
namespace gambeta::royal {

struct PawnFacts {
  static constexpr int none = max_ranks + 1;
  /// For each file, from the one before the first, the side's own rank of its hindmost pawn.
  std::array<std::uint8_t, max_files + 2> hindmost;
  /// For each file, its foremost passed pawn.
  std::array<Square, max_files> passed;

  int hindmost_on(int file) const { return hindmost[file + 1]; }
};

inline int pawn_stage(const Ruleset& rules, Color color, Square square) {
  return std::clamp<int>(rules.sides[color].moves_to_promotion[Kind::pawn][square], 1, weight::pawn_stages) - 1;
}

template <bool Traced>
void add_pawn_structure(const Position& position, ByColor<PawnFacts>& facts, Tally<Traced>& tally) {
  const Ruleset& rules = position.rules();
  const Mailbox& board = position.board();
  for (const Color us : both_colors) {
    facts[us].hindmost.fill(PawnFacts::none);
    facts[us].passed.fill(Square::none);
    for (const Square square : position.army(us).pawns) {
      std::uint8_t& rank = facts[us].hindmost[file_of(square) + 1];
      rank = std::min<int>(rank, rules.relative_rank(us, square));
    }
  }
  for (const Color us : both_colors) {
    const Piece pawn = make_piece(us, Kind::pawn);
    for (const Square square : position.army(us).pawns) {
      const int file = file_of(square);
      const int rank = rules.relative_rank(us, square);
      const int stage = pawn_stage(rules, us, square);
      const int folded = std::min(file, rules.files - 1 - file);
      tally.add(us, weight::material, kind_number(Kind::pawn));
      tally.add(us, weight::piece_rank, rank);
      tally.add(us, weight::piece_file, folded);
      if (2 * folded + 4 > rules.files)
        tally.add(us, weight::central_pawn, std::min(rank, weight::central_pawn.size - 1));

      const int beside = std::min(facts[us].hindmost_on(file - 1), facts[us].hindmost_on(file + 1));
      if (beside > rank) tally.add(us, beside == PawnFacts::none ? weight::isolated : weight::backward);
      if (facts[us].hindmost_on(file) < rank) tally.add(us, weight::doubled);
      if (board.at(square, -forward(us) - 1) == pawn || board.at(square, -forward(us) + 1) == pawn) {
        tally.add(us, weight::supported, stage);
      }
      if (board.at(square, -1) == pawn || board.at(square, 1) == pawn) tally.add(us, weight::phalanx, stage);

      const PawnFacts& theirs = facts[~us];
      const int stopper =
          std::min({theirs.hindmost_on(file - 1), theirs.hindmost_on(file), theirs.hindmost_on(file + 1)});
      Square& foremost = facts[us].passed[file];
      if (stopper >= rules.relative_rank(~us, square) &&
          rules.sides[us].moves_to_promotion[Kind::pawn][square] < max_ranks &&
          (foremost == Square::none || rules.relative_rank(us, foremost) < rank)) {
        foremost = square;
      }
    }
  }
}

}  // namespace gambeta::royal
