#pragma once

#include <algorithm>
#include <array>

#include "variants/games/bulldog_terms/description.hpp"
#include "variants/games/bulldog_terms/place.hpp"
#include "variants/games/bulldog_terms/terms.hpp"

// The terms that depend on pawns and kings alone, and so can be cached.
namespace gambeta::bulldog {

/// 0 is one step from promotion.
template <const Description& D>
constexpr int pawn_stage(Color color, Square square) {
  return std::min(D.ranks - 2 - places<D>[square].rank[color], weight::pawn_stages - 1);
}

struct PawnFacts {
  static constexpr std::uint8_t no_pawn = most_ranks;

  /// The relative rank of the rearmost pawn on each file, with a spare file at either end.
  std::array<std::uint8_t, most_files + 2> rearmost;
  /// At most one a file, since only the front pawn counts.
  std::array<Square, most_files> passers;
  std::uint8_t passer_count;
  std::uint8_t on_light_squares;
  /// Files at the king with no pawn of its own in front of it.
  std::uint8_t bare_files;

  int rearmost_on(int file) const { return rearmost[file + 1]; }
  bool has_pawn_on(int file) const { return rearmost_on(file) != no_pawn; }
};

template <const Description& D, bool Traced>
class PawnTerms {
 public:
  PawnTerms(const Position& position, ByColor<PawnFacts>& facts, Tally<Traced>& tally)
      : position_(position), board_(position.board()), facts_(facts), tally_(tally) {}

  void add_structure() {
    for (const Color color : both_colors) {
      PawnFacts& facts = facts_[color] = {};
      facts.rearmost.fill(PawnFacts::no_pawn);
      for (const Square square : position_.army(color).pawns) {
        std::uint8_t& rearmost = facts.rearmost[file_of(square) + 1];
        rearmost = std::min<int>(rearmost, places<D>[square].rank[color]);
        facts.on_light_squares += places<D>[square].is_light ? 1 : 0;
      }
    }
    for (const Color color : both_colors) {
      for (const Square square : position_.army(color).pawns) add_pawn(color, square);
    }
  }

  void add_king_place(Color us) {
    const Square king = position_.king(us);
    const int king_rank = places<D>[king].rank[us];
    const int centre = std::clamp(file_of(king), 1, D.files - 2);
    tally_.add(us, weight::piece_rank, kind_number(Kind::king) * most_ranks + king_rank);
    tally_.add(us, weight::king_square, std::min(king_rank, 2) * weight::half_files + places<D>[king].folded_file);
    facts_[us].bare_files = 0;
    for (int file = centre - 1; file <= centre + 1; ++file) {
      int own = 0;
      int enemy = 0;
      Square square = king + (file - file_of(king));
      for (int ahead = 1; ahead < std::min(weight::pawn_stages, D.ranks - king_rank); ++ahead, square += forward(us)) {
        if (own == 0 && board_[square] == make_piece(us, Kind::pawn)) own = ahead;
        if (enemy == 0 && board_[square] == make_piece(~us, Kind::pawn)) enemy = ahead;
      }
      tally_.add(us, weight::shelter, (file == file_of(king) ? weight::pawn_stages : 0) + own);
      tally_.add(us, weight::storm, (own != 0 && enemy == own + 1 ? weight::pawn_stages : 0) + enemy);
      facts_[us].bare_files += own == 0 ? 1 : 0;
    }
  }

 private:
  int pawns_beside(Color color, Square square) const {
    const Piece pawn = make_piece(color, Kind::pawn);
    return static_cast<int>(board_.at(square, -1) == pawn) + static_cast<int>(board_.at(square, 1) == pawn);
  }

  void add_pawn(Color us, Square square) {
    const int file = file_of(square);
    const int rank = places<D>[square].rank[us];
    const int stage = pawn_stage<D>(us, square);
    const auto enemy_ahead = [&](int on_file) {
      return static_cast<int>(D.ranks - 1 - facts_[~us].rearmost_on(on_file) > rank);
    };
    const int half_open = 1 - enemy_ahead(file);
    const int sentries = enemy_ahead(file - 1) + enemy_ahead(file + 1);
    const int supporters = pawns_beside(us, square - forward(us));
    const int partners = pawns_beside(us, square);
    const int rearmost_neighbour = std::min(facts_[us].rearmost_on(file - 1), facts_[us].rearmost_on(file + 1));
    const bool isolated = rearmost_neighbour == PawnFacts::no_pawn;
    const bool held = either(pawns_beside(~us, square + 2 * forward(us)) > 0,
                             board_[square + forward(us)] == make_piece(~us, Kind::pawn));

    tally_.add(us, weight::pawn_square, rank * weight::half_files + places<D>[square].folded_file);
    tally_.add(us, weight::isolated, half_open, isolated);
    tally_.add(us, weight::backward, half_open, both(!isolated, both(rearmost_neighbour > rank, held)));
    tally_.add(us, weight::doubled, 0, facts_[us].rearmost_on(file) < rank);
    tally_.add(us, weight::supported, stage, supporters);
    tally_.add(us, weight::phalanx, stage, partners > 0);
    if (half_open == 0 || has_own_pawn_ahead(us, square)) return;
    if (sentries == 0) {
      tally_.add(us, weight::passed, stage);
      tally_.add(us, weight::passed_from_edge, 0, places<D>[square].folded_file);
      facts_[us].passers[facts_[us].passer_count++] = square;
    } else {
      tally_.add(us, weight::candidate, stage, supporters + partners >= sentries);
    }
  }

  bool has_own_pawn_ahead(Color us, Square square) const {
    const int ahead = us == Color::white ? 0 : opposite(0);
    for (square = board_.neighbour(square, ahead); board_[square] != Piece::wall;
         square = board_.neighbour(square, ahead)) {
      if (board_[square] == make_piece(us, Kind::pawn)) return true;
    }
    return false;
  }

  const Position& position_;
  const Mailbox& board_;
  ByColor<PawnFacts>& facts_;
  Tally<Traced>& tally_;
};

}  // namespace gambeta::bulldog
