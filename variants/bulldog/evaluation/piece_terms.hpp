#pragma once

#include <algorithm>
#include <span>

#include "variants/bulldog/evaluation/angel_terms.hpp"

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
  if (Victim != Kind::angel && survey.position.is_covered(~Us, square)) return;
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
  const Position<D>& position = survey.position;
  const Square square = mover.square;
  const Place& place = places<D>[square];
  const int file = place.file;
  const int rank = place.rank[Us];
  const PawnFacts& own = survey.pawns[Us];
  const PawnFacts& enemy = survey.pawns[~Us];

  tally.add(Us, weight::piece_rank, number * max_ranks + rank);
  tally.add(Us, weight::piece_file, number * weight::half_files + place.folded_file);
  if constexpr (Own == Kind::knight || Own == Kind::bishop || Own == Kind::guard || Own == Kind::angel) {
    tally.add(Us, weight::far_from_own_king, number, survey.from_king[Us].to(place) - D.ranks / 2);
  }
  if constexpr (Own != Kind::bishop && Own != Kind::rook) {
    tally.add(Us, weight::far_from_enemy_king, number, survey.from_king[~Us].to(place) - D.ranks / 2);
  }
  if constexpr (Own != Kind::joker) {
    tally.add(Us, weight::mobility, number * weight::mobility_levels + mobility_level(Own, mover.free_squares()));
  }
  if (Own != Kind::angel && mover.zone_squares() != 0) {
    tally.add(Us, weight::danger_attacker, number);
    tally.add(Us, weight::danger_zone_hit, 0, mover.zone_squares());
  }

  if constexpr (Own == Kind::knight || Own == Kind::bishop || Own == Kind::guard) {
    const int rearmost_chaser = std::min(enemy.rearmost_on(file - 1), enemy.rearmost_on(file + 1));
    if (D.ranks - 1 - rearmost_chaser <= rank) {
      tally.add(Us, weight::outpost, number, survey.attacks(Us)[square] & attacked_by::pawn);
    }
    tally.add(Us, weight::behind_pawn, number, kind_of(survey.board.at(square, forward(Us))) == Kind::pawn);
  }
  if constexpr (Own == Kind::bishop) {
    const int on_light = own.on_light_squares;
    tally.add(Us, weight::pawns_on_bishop_color, 0,
              place.is_light ? on_light : position.count(Us, Kind::pawn) - on_light);
  }
  if constexpr (Own == Kind::rook) {
    tally.add(Us, weight::rook_file, !own.has_pawn_on(file) * (2 - enemy.has_pawn_on(file)));
  }
  if constexpr (Own == Kind::joker) tally.add(Us, weight::joker_present_reach, 0, mover.free_squares());
  if (Own != Kind::angel && position.is_covered(Us, square)) add_shielded_officer<Us>(tally, mover);
  add_threat_on<~Us, Own>(survey, tally, square);
}

template <Color Us, const Description& D, bool Traced>
void add_passer(const Survey<D>& survey, Tally<Traced>& tally, Square square) {
  const Position<D>& position = survey.position;
  const int stage = pawn_stage<D>(Us, square);
  const Square ahead = square + forward(Us);
  tally.add(Us, weight::passed_own_king, stage, survey.from_king[Us].to(places<D>[ahead]) - 3);
  tally.add(Us, weight::passed_enemy_king, stage, survey.from_king[~Us].to(places<D>[ahead]) - 3);
  const Piece behind = survey.board[survey.board.neighbour(square, Us == Color::white ? opposite(0) : 0)];
  tally.add(Us, weight::passed_rook_behind, 0, behind == make_piece(Us, Kind::rook));
  if (position.is_covered(Us, square)) tally.add(Us, weight::shielded_passer, stage);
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
  const Position<D>& position = survey.position;
  const int officers = position.army(Us).officers.size();
  for (const Mover& mover : std::span(survey.attacks(Us).movers).subspan(1, officers - 1)) {
    switch (kind_of(survey.board[mover.square])) {
      case Kind::knight: add_officer<Us, Kind::knight>(survey, tally, mover); break;
      case Kind::bishop: add_officer<Us, Kind::bishop>(survey, tally, mover); break;
      case Kind::rook: add_officer<Us, Kind::rook>(survey, tally, mover); break;
      case Kind::queen: add_officer<Us, Kind::queen>(survey, tally, mover); break;
      case Kind::guard: add_officer<Us, Kind::guard>(survey, tally, mover); break;
      case Kind::angel:
        add_officer<Us, Kind::angel>(survey, tally, mover);
        add_angel_terms<Us>(survey, tally, mover.square);
        break;
      default: add_officer<Us, Kind::joker>(survey, tally, mover); break;
    }
  }
  add_pawn_play<Us>(survey, tally);
  tally.add(Us, weight::castling_rights, 0,
            position.has_castling_right(Us, Wing::kingside) + position.has_castling_right(Us, Wing::queenside));
}

}  // namespace gambeta::bulldog
