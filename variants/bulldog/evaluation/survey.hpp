#pragma once

#include <algorithm>

#include "variants/bulldog/evaluation/attack_map.hpp"
#include "variants/bulldog/evaluation/pawn_terms.hpp"

namespace gambeta::bulldog {

/// What every term looks at: the position, its pawns and both sides' attacks.
template <const Description& D>
struct Survey {
  const Position<D>& position;
  const Mailbox& board;
  const ByColor<PawnFacts>& pawns;
  /// A side's first movers are its officers, in their order. Its jokers follow again, with every power.
  std::array<AttackMap, 2> maps;

  Survey(const Position<D>& surveyed, const ByColor<PawnFacts>& facts, AttackTracer trace)
      : position(surveyed), board(surveyed.board()), pawns(facts) {
    for (const Color color : both_colors) list_movers(color);
    for (const Color color : both_colors) trace(board, D.ranks, color, maps[static_cast<int>(color)]);
  }

  const AttackMap& attacks(Color color) const { return maps[static_cast<int>(color)]; }

 private:
  static constexpr Range every_line{
      {max_files, max_files, max_files, max_files, max_files, max_files, max_files, max_files, 1}};
  static constexpr ByKind<std::uint8_t> flag_of{{0, attacked_by::pawn, attacked_by::knight, attacked_by::bishop,
                                                 attacked_by::rook, attacked_by::queen, attacked_by::king,
                                                 attacked_by::guard, 0, 0, attacked_by::guard}};

  void list_movers(Color us) {
    AttackMap& map = maps[static_cast<int>(us)];
    const Square king = position.king(~us);
    map.zone_centre = square_at(std::clamp(file_of(king), 1, D.files - 2), std::clamp(rank_of(king), 1, D.ranks - 2));
    // The waiting side's power will have changed by the time that it moves.
    const Kind power = us == position.side_to_move() ? position.power(us) : Kind::none;
    const SquareList& officers = position.army(us).officers;
    Mover* mover = map.movers.data();
    Mover* extra = mover + officers.size();
    for (const Square square : officers) {
      const Piece piece = position.acting_piece(us, square, power);
      mover->range = D.fairy_pieces && kind_of(piece) == Kind::angel ? &every_line : &attack_range[piece];
      mover->square = square;
      mover->flag = flag_of[kind_of(piece)];
      if (D.fairy_pieces && kind_of(board[square]) == Kind::joker) {
        // Whatever it moves as, it trades like a rook.
        if (mover->flag != 0) mover->flag = attacked_by::rook;
        *extra++ = {&every_line, square, 0, 0, 0};
      }
      ++mover;
    }
    map.mover_count = static_cast<int>(extra - map.movers.data());
  }
};

}  // namespace gambeta::bulldog
