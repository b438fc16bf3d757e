#pragma once

#include "variants/royal/evaluation/survey.hpp"
#include "variants/royal/evaluation/tracer.hpp"

namespace gambeta::royal {

/// A square's worth to a piece is 1 if it is free, plus this if it is in the zone, so that one sum gives both counts.
inline constexpr int zone_worth = 64;

inline constexpr auto zone_table = [] {
  ByOffset<std::uint8_t> table;
  table[0] = zone_worth;
  for (const int step : direction_step) table[step] = zone_worth;
  return table;
}();

inline constexpr auto rank_table = [] {
  std::array<std::int8_t, mailbox_cells> table{};
  for (int cell = first_traced; cell < mailbox_cells; ++cell) table[cell] = (cell - first_traced) / rank_stride;
  return table;
}();

/// Fills in a Survey.
template <int Width, int Parts>
class Surveyor : Tracer<Width, Parts> {
  using Base = Tracer<Width, Parts>;

 public:
  using Base::Base;

  [[gnu::always_inline]] void run(Survey& survey) {
    survey_ = &survey;
    // Code that runs twice is fetched once.
#pragma GCC unroll 1
    for (const Color us : both_colors) trace_side(us);
    for (const Color us : both_colors) {
      if (rules_.has_paths) add_paths(us);
    }
    for (const Color us : both_colors) {
      if (position_.has_any(us, rules_.imitators)) add_answers(us);
    }
#pragma GCC unroll 1
    for (const Color us : both_colors) sweep(us);
    for (const Color us : both_colors) find_lenders(us);
  }

 private:
  using Base::all, Base::cells, Base::gaps_toward, Base::holds, Base::mover_at, Base::pawn_attacks, Base::reached;
  using Base::board_, Base::flag_at, Base::is_disarmed, Base::position_, Base::rules_, Base::seen_from, Base::store;
  using Fold = bytes::Fold;
  using Bytes = typename Base::Bytes;
  using Board = typename Base::Board;
  using Mover = typename Base::Mover;

  SideSurvey& side(Color color) const { return survey_->sides[static_cast<int>(color)]; }

  [[gnu::always_inline]] Bytes holds_officer(Color color, int part, int offset) const {
    const Bytes pieces = cells(&board_.cells(), part, offset);
    return (pieces > all(make_piece(color, Kind::pawn))) & (pieces < all(color_flag(color) + kind_codes));
  }
  /// A wall is no such square either.
  [[gnu::always_inline]] Bytes is_open_to(Color color, int part) const {
    return (cells(&board_.cells(), part) & all(color_flag(color))) == 0;
  }
  [[gnu::always_inline]] Bytes is_in_shield(Color color, int part) const {
    return cells(&position_.auras()[Aura::shield][color], part) != 0;
  }
  [[gnu::always_inline]] Bytes ranks_of(Color color, int part) const {
    return color == Color::white ? cells(&rank_table, part) : all(rules_.ranks - 1) - cells(&rank_table, part);
  }
  /// The power of a waiting side's imitator will have changed by the time that it moves.
  Kind power_of(Color color) const { return color == position_.side_to_move() ? position_.power(color) : Kind::none; }
  /// For `seen_from` and the `zone_table`. A side without a king has one that is far from the board.
  Square zone_of(Color color) const {
    return position_.king(color) == Square::none ? Square::none : zone_centre(rules_, position_.king(color));
  }

  [[gnu::always_inline]] Bytes classes_from(Square from, const AttackClasses::Ways& ways, int part) const {
    const Bytes gaps = gaps_toward(from, std::bit_cast<std::uint64_t>(board_.gaps(from)), part);
    const Bytes is_hidden = seen_from(from, &bearing_table.steps, part) > gaps;
    return seen_from(from, &ways.leaps, part) | (seen_from(from, &ways.rays, part) & ~is_hidden);
  }

  [[gnu::always_inline]] static SideSurvey::Reach reach_of(Bytes worth) {
    const std::uint64_t word = bytes::in_a_word<Fold::sum>(worth);
    return {sum_of_bytes(word & (zone_worth - 1) * every_byte), sum_of_bytes(word / zone_worth & 3 * every_byte)};
  }

  [[gnu::always_inline]] void trace_side(Color us) {
    SideSurvey& ours = side(us);
    const Piece pawn = make_piece(us, Kind::pawn);
    const Square zone = zone_of(~us);
    Board attackers;
    Board strength;
    Board worth;
    Bytes hindmost = all(PawnFiles::none);
    Bytes foremost = all(-1);
#pragma GCC unroll 6
    for (int part = 0; part < Parts; ++part) {
      strength[part] = pawn_attacks(us, part);
      attackers[part] = (strength[part] != 0) & all(AttackClasses::pawn);
      worth[part] =
          (is_open_to(us, part) & (pawn_attacks(~us, part) == 0) & all(1)) | seen_from(zone, &zone_table, part);
      store(ours.imitation, part, Bytes{});

      const Bytes ranks = ranks_of(us, part);
      const Bytes is_pawn = holds(pawn, part);
      hindmost = bytes::joined<Fold::least>(hindmost, (ranks & is_pawn) | (all(PawnFiles::none) & ~is_pawn));
      foremost = bytes::joined<Fold::most>(foremost, ranks | ~is_pawn);
    }
    ours.pawns.hindmost = std::bit_cast<FileBytes>(bytes::by_column<Fold::least>(hindmost));
    ours.pawns.foremost = std::bit_cast<FileBytes>(bytes::by_column<Fold::most>(foremost));

    // The few that need more are put off, as a branch for them here would often be guessed wrongly.
    const SquareList& officers = position_.army(us).officers;
    const Kind power = power_of(us);
    std::uint64_t unusual = 0;
    for (int slot = 0; slot < officers.size(); ++slot) {
      const Square from = officers[slot];
      if (is_disarmed(from)) [[unlikely]] {
        ours.officers[slot] = {};
        unusual |= std::uint64_t{1} << slot;
        continue;
      }
      unusual |= std::uint64_t{rules_.classes.divergent.contains(kind_of(board_[from]))} << slot;
      const Mover mover = mover_at(from, power);
      const Bytes flag = all(flag_at(from));
      Bytes total{};
#pragma GCC unroll 6
      for (int part = 0; part < Parts; ++part) {
        const Bytes is_met = reached(mover, mover.movement.gap_to_capture, part);
        attackers[part] |= is_met & flag;
        strength[part] -= is_met;
        total = bytes::joined<Fold::sum>(total, is_met & worth[part]);
      }
      ours.officers[slot] = reach_of(total);
    }
    for (; unusual != 0; unusual &= unusual - 1) {
      const int slot = std::countr_zero(unusual);
      retrace(mover_at(officers[slot], power), worth, ours, ours.officers[slot]);
    }
    for (int slot = 0; this->has_holds_ && slot < officers.size(); ++slot) {
      if (position_.sight().is_held(Aura::freeze, officers[slot])) ours.officers[slot] = {};
    }
#pragma GCC unroll 6
    for (int part = 0; part < Parts; ++part) {
      store(ours.attackers, part, attackers[part]);
      store(ours.strength, part, strength[part]);
    }
  }

  /// An imitator has the squares of every power, and a piece that captures in another way those of its moves.
  [[gnu::always_inline]] void retrace(const Mover& mover, const Board& worth, SideSurvey& ours,
                                      SideSurvey::Reach& reach) const {
    const Piece piece = board_[mover.from];
    Bytes total{};
    if (!rules_.imitators.contains(kind_of(piece))) {
      for (int part = 0; part < Parts; ++part)
        total = bytes::joined<Fold::sum>(total, reached(mover, mover.movement.gap_to_move, part) & worth[part]);
      reach.free = reach_of(total).free;
      return;
    }
#pragma GCC unroll 6
    for (int part = 0; part < Parts; ++part) {
      const Bytes powers = classes_from(mover.from, rules_.classes.imitation[color_of(piece)], part);
      store(ours.imitation, part, cells(&ours.imitation, part) | powers);
      total = bytes::joined<Fold::sum>(total, (powers != 0) & worth[part]);
    }
    reach = reach_of(total);
  }

  /// Hoppers, lame leapers and the like, square by square.
  void add_paths(Color us) const {
    SideSurvey& ours = side(us);
    const Square zone = zone_of(~us);
    SideSurvey::Reach* next = ours.officers.data();
    for (const Square from : position_.army(us).officers) {
      SideSurvey::Reach& reach = *next++;
      const std::vector<Way>& paths = position_.movement_from(from).paths;
      if (paths.empty() || position_.sight().is_held(Aura::freeze, from)) continue;
      const bool is_idle = us != position_.side_to_move() && rules_.imitators.contains(kind_of(board_[from]));
      const std::uint8_t flag = is_idle || is_disarmed(from) ? 0 : flag_at(from);
      position_.sight().survey(paths, from, [&](Square to, bool moves, bool captures) {
        const bool hits = captures && flag != 0;
        const bool may_land = board_.is_empty(to) ? moves : hits && belongs_to(board_[to], ~us);
        reach.free += static_cast<int>(may_land && (side(~us).attackers[to] & AttackClasses::pawn) == 0);
        if (!hits) return;
        ours.attackers.cells[static_cast<int>(to)] |= flag;
        ++ours.strength.cells[static_cast<int>(to)];
        reach.zone_hits += static_cast<int>(zone_table[to - zone] != 0);
      });
    }
  }

  [[gnu::always_inline]] void add_answers(Color us) {
    SideSurvey& ours = side(us);
#pragma GCC unroll 6
    for (int part = 0; part < Parts; ++part) {
      const Bytes is_answered = (cells(&ours.imitation, part) & cells(&side(~us).attackers, part)) != 0;
      store(ours.strength, part, cells(&ours.strength, part) - is_answered);
    }
  }

  [[gnu::always_inline]] void sweep(Color us) {
    compare_pawn_files(us);
    sweep_defences(us);
    sweep_pawns(us);
    sweep_zone(us);
  }

  [[gnu::always_inline]] void compare_pawn_files(Color us) {
    using Files = bytes::Vector<rank_stride>;
    PawnFiles& ours = side(us).pawns;
    const auto hindmost = std::bit_cast<Files>(ours.hindmost);
    const auto foremost = std::bit_cast<Files>(ours.foremost);
    const auto theirs = std::bit_cast<Files>(side(~us).pawns.hindmost);
    const Files last_rank = bytes::repeated<rank_stride>((rules_.ranks - 1) * every_byte);
    const Files has_pawn = hindmost != PawnFiles::none;
    const Files beside = bytes::least_beside(hindmost);
    const Files is_isolated = has_pawn & (beside == PawnFiles::none);
    const Files chaser = bytes::least_beside(theirs);
    const Files is_passed = has_pawn & (bytes::joined<Fold::least>(chaser, theirs) >= last_rank - foremost);
    ours.passed = std::bit_cast<FileBytes>(is_passed);
    ours.isolated = bytes::sum_of(-is_isolated);
    ours.backward = bytes::sum_of(-((beside > hindmost) & ~is_isolated));
    ours.doubled = bytes::sum_of(-(foremost > hindmost));

    static_assert(post::open == post::half_open + 1);
    const Bytes openness = bytes::on_each_rank<Width>(~has_pawn & (post::half_open - (theirs == PawnFiles::none)));
    const Bytes outpost_rank =
        bytes::joined<Fold::most>(bytes::on_each_rank<Width>(last_rank - chaser), all((rules_.ranks - 1) / 2));
#pragma GCC unroll 6
    for (int part = 0; part < Parts; ++part) {
      const Bytes is_held = (cells(&side(us).attackers, part) & all(AttackClasses::pawn)) != 0;
      store(side(us).posts, part, openness | (is_held & ~(outpost_rank > ranks_of(us, part)) & all(post::outpost)));
    }
  }

  [[gnu::always_inline]] void sweep_defences(Color us) {
    SideSurvey& ours = side(us);
    Board is_shielded;
    for (int part = 0; part < Parts; ++part) is_shielded[part] = is_in_shield(us, part);
    for (unsigned givers = rules_.givers[Aura::shield].members; givers != 0; givers &= givers - 1) {
      const Piece giver = make_piece(us, static_cast<Kind>(std::countr_zero(givers)));
      for (int part = 0; part < Parts; ++part) is_shielded[part] &= ~holds(giver, part);
    }
#pragma GCC unroll 6
    for (int part = 0; part < Parts; ++part) {
      const Bytes defenders = cells(&ours.strength, part);
      const Bytes unshielded =
          (all(Defence::enough) + (cells(&side(~us).strength, part) > defenders)) & (defenders != 0);
      store(ours.defences, part, unshielded | (is_shielded[part] & all(Defence::shielded)));
    }
  }

  [[gnu::always_inline]] void sweep_pawns(Color us) {
    SideSurvey& ours = side(us);
    const SideSurvey& theirs = side(~us);
    const Piece pawn = make_piece(us, Kind::pawn);
    const int ahead = forward(us);
    Bytes free_pawns{}, push_threats{}, supported{}, phalanxes{}, loose_pawns{}, pressed_pawns{}, space{};
#pragma GCC unroll 1
    for (int part = 0; part < Parts; ++part) {
      const Bytes attackers = cells(&ours.attackers, part);
      const Bytes defence = cells(&theirs.strength, part);
      const Bytes is_attacked = attackers != 0;
      const Bytes is_undefended = defence == 0;
      const Bytes has_no_pawn_guard = (cells(&theirs.attackers, part) & all(AttackClasses::pawn)) == 0;
      const Bytes is_pressed = (cells(&ours.strength, part) > 1) & has_no_pawn_guard;
      const Bytes is_empty = holds(Piece::none, part);

      const Bytes is_safe_step =
          holds(pawn, part, -ahead) & is_empty & has_no_pawn_guard & (is_undefended | is_attacked);
      free_pawns -= is_safe_step;
      push_threats -= is_safe_step & (holds_officer(~us, part, ahead - 1) | holds_officer(~us, part, ahead + 1));
      supported += holds(pawn, part) & attackers & all(AttackClasses::pawn);
      phalanxes -= holds(pawn, part) & holds(pawn, part, 1);
      const Bytes is_target = holds(make_piece(~us, Kind::pawn), part) & is_attacked & ~is_in_shield(~us, part);
      loose_pawns -= is_target & is_undefended;
      pressed_pawns -= is_target & is_pressed;
      space -= is_empty & is_pressed & (defence < 2);
    }
    ours.free_pawns = bytes::sum_of(free_pawns);
    ours.push_threats = bytes::sum_of(push_threats);
    ours.supported = bytes::sum_of(supported);
    ours.phalanxes = bytes::sum_of(phalanxes);
    ours.loose_pawns = bytes::sum_of(loose_pawns);
    ours.pressed_pawns = bytes::sum_of(pressed_pawns);
    ours.space = bytes::sum_of(space);
  }

  [[gnu::always_inline]] void sweep_zone(Color us) {
    SideSurvey& ours = side(us);
    const SideSurvey& theirs = side(~us);
    const Square king = position_.king(~us);
    const Square zone = zone_of(~us);
    Bytes weak_squares{}, held_squares{}, flights{}, checks{}, safe_checks{};
#pragma GCC unroll 1
    for (int part = 0; part < Parts; ++part) {
      const Bytes attackers = cells(&ours.attackers, part);
      const Bytes cheap_defenders =
          (cells(&theirs.attackers, part) & all(~rules_.classes.dear)) | (cells(&theirs.imitation, part) & attackers);
      const Bytes is_thinly_held = cheap_defenders == 0;
      const Bytes is_in_zone = seen_from(zone, &zone_table, part) != 0;
      weak_squares -= is_in_zone & (attackers != 0) & is_thinly_held;
      held_squares -= is_in_zone & ((cheap_defenders & all(~AttackClasses::pawn)) != 0);
      flights -= (seen_from(king, &zone_table, part) != 0) & is_open_to(~us, part) & (attackers == 0);

      const Bytes checkers = classes_from(king, rules_.classes.checks[us], part) & attackers & is_open_to(us, part);
      const Bytes is_backed = (cells(&ours.strength, part) > 1) & is_thinly_held;
      checks |= checkers;
      safe_checks |= checkers & ((cells(&theirs.strength, part) == 0) | is_backed | is_in_shield(us, part));
    }
    const bool is_safe = king == Square::none || position_.sight().is_shielded(king);
    ours.weak_squares = bytes::sum_of(weak_squares);
    ours.held_squares = bytes::sum_of(held_squares);
    ours.flights = bytes::sum_of(flights);
    ours.checks = is_safe ? 0 : bytes::union_of(checks);
    ours.safe_checks = is_safe ? 0 : bytes::union_of(safe_checks);
  }

  void find_lenders(Color us) const {
    constexpr int imitator_value = 450;
    SideSurvey& ours = side(us);
    ours.frozen_lenders = ours.deterred_lenders = 0;
    if (!position_.has_any(us, rules_.imitators)) return;
    unsigned present = position_.count(~us, Kind::pawn) > 0 ? AttackClasses::pawn : 0;
    const Square king = position_.king(~us);
    const unsigned frozen = king == Square::none || position_.sight().is_shielded(king) ? 0 : ours.imitation[king];
    unsigned deterred = 0;
    for (const Square square : position_.army(~us).officers) {
      const Kind kind = kind_of(board_[square]);
      present |= rules_.classes.flag[kind];
      const Defence needed = rules_.exchange_value[kind] > imitator_value ? Defence::shielded : Defence::outnumbered;
      deterred |= ours.imitation[square] * static_cast<unsigned>(side(~us).defence(square) < needed);
    }
    ours.frozen_lenders = present & frozen;
    ours.deterred_lenders = present & deterred & ~frozen;
  }

  Survey* survey_ = nullptr;
};

/// survey_avx512.cpp
void survey_with_avx512(const Position& position, Survey& survey);

}  // namespace gambeta::royal
