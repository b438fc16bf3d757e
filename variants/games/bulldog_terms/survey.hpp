#pragma once

#include <algorithm>

#include "variants/games/bulldog_terms/attack_map.hpp"
#include "variants/games/bulldog_terms/pawn_terms.hpp"

namespace gambeta::bulldog {

/// What every term looks at: the position, its pawns and both sides' attacks.
template <const Description& D>
struct Survey {
  const Position& position;
  const Mailbox& board;
  const ByColor<PawnFacts>& pawns;
  ByColor<DistanceFrom> from_king;
  /// A side's first movers are its officers, in their order. Its jokers follow again, with every power.
  AttackMaps maps;

  Survey(const Position& surveyed, const ByColor<PawnFacts>& facts, AttackTracer trace)
      : position(surveyed),
        board(surveyed.board()),
        pawns(facts),
        from_king{{DistanceFrom(places<D>[surveyed.king(Color::white)]),
                   DistanceFrom(places<D>[surveyed.king(Color::black)])}} {
    list_movers<Color::white>();
    list_movers<Color::black>();
    trace({board, position.auras()[royal::Aura::shield], D.ranks}, maps);
  }

  const AttackMap& attacks(Color color) const { return maps.of(color); }

 private:
  /// How each kind is traced, but for its square.
  template <Color Us>
  static constexpr ByKind<Mover> mover_of = [] {
    ByKind<Mover> movers;
    for (int number = 0; number <= static_cast<int>(man::long_guard); ++number) {
      const auto kind = static_cast<Kind>(number);
      movers[kind] = {{}, make_piece(Us, kind), attack_flag[kind], 0};
    }
    return movers;
  }();

  template <Color Us>
  static Kind acting_kind(Kind kind, Square square) {
    return D.long_guards && kind == man::guard && places<D>[square].rank[Us] == 1 ? man::long_guard : kind;
  }

  template <Color Us>
  void list_movers() {
    AttackMap& map = maps.of(Us);
    const Square king = map.enemy_king = position.king(~Us);
    map.zone_centre = square_at(std::clamp(file_of(king), 1, D.files - 2), std::clamp(rank_of(king), 1, D.ranks - 2));
    // The waiting side's power will have changed by the time that it moves.
    const Kind power = Us == position.side_to_move() ? position.power(Us) : Kind::none;
    const SquareList& officers = position.army(Us).officers;
    Mover* mover = map.movers.data();
    Mover* extra = mover + officers.size();
    for (const Square square : officers) {
      const Kind kind = kind_of(board[square]);
      if (D.fairy_pieces && kind == man::joker) {
        *mover = mover_of<Us>[power];
        // Whatever it moves as, it trades like a rook.
        if (mover->flag != 0) mover->flag = attacked_by::rook;
        *extra++ = {square, make_piece(Us, man::angel), 0, 0};
      } else {
        *mover = mover_of<Us>[acting_kind<Us>(kind, square)];
      }
      (mover++)->square = square;
    }
    map.officer_count = officers.size();
    map.mover_count = static_cast<int>(extra - map.movers.data());
  }
};

}  // namespace gambeta::bulldog
