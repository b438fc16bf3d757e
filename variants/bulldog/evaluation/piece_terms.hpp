#pragma once

#include <algorithm>

#include "variants/bulldog/evaluation/survey.hpp"

// Material, placement, mobility, threats and passed pawns.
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

template <Color Us, const Description& D, bool Traced>
void add_threat_on(const Survey<D>& survey, Tally<Traced>& tally, Square square, Kind victim) {
  // Attackers of a class below this are cheaper than the victim.
  constexpr ByKind<std::uint8_t> own_class{{0, 1, 2, 2, 3, 4, 0, 2, 3, 3}};
  const bool shielded = both(survey.position.is_covered(~Us, square), victim != Kind::angel);
  const int attacker = shielded ? 0 : cheapest_attacker[survey.attacks(Us)[square]];
  const bool defended = either(shielded, survey.attacks(~Us)[square] != 0);
  tally.add(Us, weight::threat, (kind_number(victim) * weight::attacker_classes + attacker) * 2 + defended);
  if (survey.position.side_to_move() == Us) {
    tally.add(Us, weight::threat_on_move, kind_number(victim),
              both(attacker != 0, either(!defended, attacker < own_class[victim])));
  }
}

template <Color Us, const Description& D, bool Traced>
void add_officer(const Survey<D>& survey, Tally<Traced>& tally, const Mover& mover) {
  const Position<D>& position = survey.position;
  const Square square = mover.square;
  const Kind kind = kind_of(survey.board[square]);
  const int number = kind_number(kind);
  const int file = file_of(square);
  const int rank = D.relative_rank(Us, square);
  const PawnFacts& own = survey.pawns[Us];
  const PawnFacts& enemy = survey.pawns[~Us];
  const int own_pawns = position.count(Us, Kind::pawn);

  tally.add(Us, weight::material, number);
  tally.add(Us, weight::with_own_pawns, number, own_pawns - D.files / 2);
  tally.add(Us, weight::piece_rank, number * max_ranks + rank);
  tally.add(Us, weight::piece_file, number * weight::half_files + folded_file<D>(square));
  tally.add(Us, weight::far_from_own_king, number, distance(square, position.king(Us)) - D.ranks / 2);
  tally.add(Us, weight::far_from_enemy_king, number, distance(square, position.king(~Us)) - D.ranks / 2);
  if (kind != Kind::joker) {
    tally.add(Us, weight::mobility, number * weight::mobility_levels + mobility_level(kind, mover.free_squares));
  }

  const int rearmost_chaser = std::min(enemy.rearmost_on(file - 1), enemy.rearmost_on(file + 1));
  tally.add(Us, weight::outpost, number,
            both(D.ranks - 1 - rearmost_chaser <= rank, (survey.attacks(Us)[square] & attacked_by::pawn) != 0));
  tally.add(Us, weight::behind_pawn, number, kind_of(survey.board[square + forward(Us)]) == Kind::pawn);
  tally.add(Us, weight::pawns_on_bishop_color, 0,
            (kind == Kind::bishop) * (is_light(square) ? own.on_light_squares : own_pawns - own.on_light_squares));
  tally.add(Us, weight::rook_file, !own.has_pawn_on(file) * (2 - enemy.has_pawn_on(file)), kind == Kind::rook);
  add_threat_on<~Us>(survey, tally, square, kind);
}

template <Color Us, const Description& D, bool Traced>
void add_passer(const Survey<D>& survey, Tally<Traced>& tally, Square square) {
  const Position<D>& position = survey.position;
  const int stage = pawn_stage<D>(Us, square);
  const Square ahead = square + forward(Us);
  tally.add(Us, weight::passed_own_king, stage, distance(ahead, position.king(Us)) - 3);
  tally.add(Us, weight::passed_enemy_king, stage, distance(ahead, position.king(~Us)) - 3);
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
  const auto is_enemy_officer = [&](Square square) {
    return both(belongs_to(survey.board[square], ~Us), kind_of(survey.board[square]) != Kind::pawn);
  };
  int free_pawns = 0;
  int push_threats = 0;
  for (const Square square : survey.position.army(Us).pawns) {
    add_threat_on<~Us>(survey, tally, square, Kind::pawn);
    const Square ahead = square + forward(Us);
    const std::uint8_t enemy = survey.attacks(~Us)[ahead];
    const bool safe = both((enemy & attacked_by::pawn) == 0, either(enemy == 0, survey.attacks(Us)[ahead] != 0));
    const bool free = both(survey.board.is_empty(ahead), safe);
    free_pawns += free;
    push_threats +=
        both(free, either(is_enemy_officer(ahead + forward(Us) - 1), is_enemy_officer(ahead + forward(Us) + 1)));
  }
  tally.add(Us, weight::free_pawns, 0, free_pawns);
  tally.add(Us, weight::pawn_push_threat, 0, push_threats);
  const PawnFacts& facts = survey.pawns[Us];
  for (int index = 0; index < facts.passer_count; ++index) add_passer<Us>(survey, tally, facts.passers[index]);
}

template <Color Us, const Description& D, bool Traced>
void add_piece_terms(const Survey<D>& survey, Tally<Traced>& tally) {
  const Position<D>& position = survey.position;
  const int officers = position.army(Us).officers.size();
  for (int slot = 1; slot < officers; ++slot) add_officer<Us>(survey, tally, survey.attacks(Us).movers[slot]);
  add_pawn_play<Us>(survey, tally);
  tally.add(Us, weight::bishop_pair, 0, position.count(Us, Kind::bishop) >= 2);
  tally.add(Us, weight::castling_rights, 0,
            position.has_castling_right(Us, Wing::kingside) + position.has_castling_right(Us, Wing::queenside));
}

}  // namespace gambeta::bulldog
