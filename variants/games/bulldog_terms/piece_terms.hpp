#pragma once

#include <algorithm>
#include <span>

#include "variants/games/bulldog_terms/angel_terms.hpp"

// Placement, mobility, threats and passed pawns.
namespace gambeta::bulldog {

/// Halves the longer reaches, so that every table has about as many useful entries.
constexpr int mobility_level(Kind kind, int free_squares) {
  constexpr ByKind<std::uint8_t> shift{{0, 0, 0, 0, 0, 1, 0, 0, 1, 1}};
  return std::min(free_squares >> shift[kind], weight::mobility_levels - 1);
}

/// The class of the cheapest attacker, by a square's attack flags.
inline constexpr auto cheapest_attacker = [] {
  using namespace attacked_by;
  constexpr std::array<int, weight::attacker_classes> flags_of_class{0,    pawn,  knight | bishop | guard,
                                                                     rook, queen, king};
  std::array<std::uint8_t, 256> classes{};
  for (int flags = 0; flags < 256; ++flags) {
    for (int rank = weight::attacker_classes - 1; rank > 0; --rank) {
      if ((flags & flags_of_class[rank]) != 0) classes[flags] = rank;
    }
  }
  return classes;
}();

template <Color Us, Kind Victim, const Description& D, bool Traced>
void add_threat_on(const Survey<D>& survey, Tally<Traced>& tally, Square square) {
  // Attackers of a class below this are cheaper than the victim.
  constexpr int own_class = ByKind<int>{{0, 1, 2, 2, 3, 4, 0, 2, 3, 3}}[Victim];
  constexpr int first = kind_number(Victim) * weight::attacker_classes * 2;
  if (Victim != man::angel && is_covered(survey.position, ~Us, square)) return;
  const bool defended = survey.attacks(~Us)[square] != 0;
  const int attacker = cheapest_attacker[survey.attacks(Us)[square]];
  tally.add(Us, weight::threat, first + attacker * 2 + defended);
  if (attacker != 0 && survey.position.side_to_move() == Us) {
    tally.add(Us, weight::threat_on_move, kind_number(Victim), either(!defended, attacker < own_class));
  }
}

template <Color Us, Kind Own, const Description& D, bool Traced>
void add_officer(const Survey<D>& survey, Tally<Traced>& tally, const Mover& mover) {
  constexpr int number = kind_number(Own);
  const Position& position = survey.position;
  const Square square = mover.square;
  const Place& place = places<D>[square];
  const int file = place.file;
  const int rank = place.rank[Us];
  const PawnFacts& own = survey.pawns[Us];
  const PawnFacts& enemy = survey.pawns[~Us];

  tally.add(Us, weight::piece_rank, number * most_ranks + rank);
  tally.add(Us, weight::piece_file, number * weight::half_files + place.folded_file);
  if constexpr (Own == man::knight || Own == man::bishop || Own == man::guard || Own == man::angel) {
    tally.add(Us, weight::far_from_own_king, number, survey.from_king[Us].to(place) - D.ranks / 2);
  }
  if constexpr (Own != man::bishop && Own != man::rook) {
    tally.add(Us, weight::far_from_enemy_king, number, survey.from_king[~Us].to(place) - D.ranks / 2);
  }
  if constexpr (Own != man::joker) {
    tally.add(Us, weight::mobility, number * weight::mobility_levels + mobility_level(Own, mover.free_squares()));
  }
  if (Own != man::angel && mover.zone_squares() != 0) {
    tally.add(Us, weight::danger_attacker, number);
    tally.add(Us, weight::danger_zone_hit, 0, mover.zone_squares());
  }

  if constexpr (Own == man::knight || Own == man::bishop || Own == man::guard) {
    const int rearmost_chaser = std::min(enemy.rearmost_on(file - 1), enemy.rearmost_on(file + 1));
    if (D.ranks - 1 - rearmost_chaser <= rank) {
      tally.add(Us, weight::outpost, number, survey.attacks(Us)[square] & attacked_by::pawn);
    }
    tally.add(Us, weight::behind_pawn, number, kind_of(survey.board.at(square, forward(Us))) == Kind::pawn);
  }
  if constexpr (Own == man::bishop) {
    const int on_light = own.on_light_squares;
    tally.add(Us, weight::pawns_on_bishop_color, 0,
              place.is_light ? on_light : position.count(Us, Kind::pawn) - on_light);
  }
  if constexpr (Own == man::rook) {
    tally.add(Us, weight::rook_file, !own.has_pawn_on(file) * (2 - enemy.has_pawn_on(file)));
  }
  if constexpr (Own == man::joker) tally.add(Us, weight::joker_present_reach, 0, mover.free_squares());
  if (Own != man::angel && is_covered(position, Us, square)) add_shielded_officer<Us>(tally, mover);
  add_threat_on<~Us, Own>(survey, tally, square);
}

template <Color Us, const Description& D, bool Traced>
void add_passer(const Survey<D>& survey, Tally<Traced>& tally, Square square) {
  const Position& position = survey.position;
  const int stage = pawn_stage<D>(Us, square);
  const Square ahead = square + forward(Us);
  tally.add(Us, weight::passed_own_king, stage, survey.from_king[Us].to(places<D>[ahead]) - 3);
  tally.add(Us, weight::passed_enemy_king, stage, survey.from_king[~Us].to(places<D>[ahead]) - 3);
  const Piece behind = survey.board[survey.board.neighbour(square, Us == Color::white ? opposite(0) : 0)];
  tally.add(Us, weight::passed_rook_behind, 0, behind == make_piece(Us, man::rook));
  if (is_covered(position, Us, square)) tally.add(Us, weight::shielded_passer, stage);
  if (!survey.board.is_empty(ahead)) {
    tally.add(Us, weight::passed_blocked, stage);
    return;
  }

  Square end = ahead;
  while (survey.board.is_empty(end) && survey.attacks(~Us)[end] == 0) end += forward(Us);
  tally.add(Us, weight::passed_safe_step, stage, end != ahead);
  if (survey.board[end] != Piece::wall) return;
  tally.add(Us, weight::passed_safe_path, stage);
  if (position.army(~Us).officers.size() == 1) {
    const Square goal = end - forward(Us);
    const int head_start = position.side_to_move() == Us ? 0 : 1;
    tally.add(Us, weight::passed_unstoppable, 0,
              distance(square, goal) < distance(position.king(~Us), goal) - head_start);
  }
}

template <Color Us, const Description& D, bool Traced>
void add_pawn_play(const Survey<D>& survey, Tally<Traced>& tally) {
  const Contest& contest = survey.attacks(Us).contest;
  tally.add(Us, weight::free_pawns, 0, contest.free_pawns);
  tally.add(Us, weight::space, 0, contest.space);
  tally.add(Us, weight::pawn_push_threat, 0, contest.push_threats);
  tally.add(Us, weight::loose_pawn, survey.position.side_to_move() == Us, contest.loose_pawns);
  tally.add(Us, weight::pressed_pawn, 0, contest.pressed_pawns);
  const PawnFacts& facts = survey.pawns[Us];
  for (int index = 0; index < facts.passer_count; ++index) add_passer<Us>(survey, tally, facts.passers[index]);
}

template <Color Us, const Description& D, bool Traced>
void add_piece_terms(const Survey<D>& survey, Tally<Traced>& tally) {
  const Position& position = survey.position;
  const int officers = position.army(Us).officers.size();
  for (const Mover& mover : std::span(survey.attacks(Us).movers).subspan(1, officers - 1)) {
    switch (kind_number(kind_of(survey.board[mover.square]))) {
      case kind_number(man::knight): add_officer<Us, man::knight>(survey, tally, mover); break;
      case kind_number(man::bishop): add_officer<Us, man::bishop>(survey, tally, mover); break;
      case kind_number(man::rook): add_officer<Us, man::rook>(survey, tally, mover); break;
      case kind_number(man::queen): add_officer<Us, man::queen>(survey, tally, mover); break;
      case kind_number(man::guard): add_officer<Us, man::guard>(survey, tally, mover); break;
      case kind_number(man::angel):
        add_officer<Us, man::angel>(survey, tally, mover);
        add_angel_terms<Us>(survey, tally, mover.square);
        break;
      default: add_officer<Us, man::joker>(survey, tally, mover); break;
    }
  }
  add_pawn_play<Us>(survey, tally);
  tally.add(Us, weight::castling_rights, 0,
            position.has_castling_right(Us, Wing::kingside) + position.has_castling_right(Us, Wing::queenside));
}

}  // namespace gambeta::bulldog
