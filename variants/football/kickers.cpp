#include "variants/football/kickers.hpp"

#include "variants/football/rules.hpp"

namespace gambeta::football {
namespace {

constexpr bool has(unsigned set, int member) { return (set >> member & 1U) != 0; }

constexpr void fill_leaps(KickTables& tables) {
  for (int facing = 0; facing < directions; ++facing) {
    unsigned allowed = 0;
    for (int leap = 0; leap < directions; ++leap) {
      const bool lands_by_knight = neighbour_bits[direction_step[facing] + knight_leaps[leap]] != 0;
      if (tables.any_direction || !lands_by_knight) allowed |= 1U << leap;
    }
    for (unsigned knights = 0; knights < tables.leaps.size(); ++knights) {
      if (has(knights, facing)) tables.leaps[knights] |= allowed;
    }
  }
}

constexpr void fill_sending(KickTables& tables, Kickers kicker) {
  const KickWays ways = tables.ways(kicker);
  for (int direction = 0; direction < directions; ++direction) {
    const int range = has(ways.far, direction) ? largest_side - 1 : static_cast<int>(has(ways.near, direction));
    for (int steps = 1; steps <= range; ++steps) tables.sending[steps * direction_step[direction]] |= kicker;
    if (has(ways.leaps, direction)) tables.sending[knight_leaps[direction]] |= kicker;
  }
}

constexpr void fill_approaches_and_shots(KickTables& tables, Kind kind) {
  constexpr int longest_move = (largest_side - 1) * (rank_stride + 1);
  for (int offset = -longest_move; offset <= longest_move; ++offset) {
    if (!moves_by(kind, offset)) continue;
    // A longer line across the files would start off the board, where its offset belongs to some other square.
    const bool may_be_shot = offset % rank_stride == 0 || bearing_table.steps[mailbox_cells + offset] <= goal_file;
    for (int facing = 0; facing < directions; ++facing) {
      const int further = offset + direction_step[facing];
      const Kickers kicker = tables.of_kind[kind] & every_byte << facing;
      if (kicker != 0) tables.approaches[kind][further] |= 1U << facing;
      if (may_be_shot && (kicker & tables.sending[offset]) != 0) tables.shots[kind][further] |= 1U << facing;
    }
  }
}

constexpr KickTables make_tables(bool any_direction) {
  KickTables tables;
  tables.any_direction = any_direction;
  tables.of_kind[Kind::rook] = any_direction ? 0xFFU : directions_of(Kind::rook);
  tables.of_kind[Kind::bishop] = (any_direction ? 0xFFU : directions_of(Kind::bishop)) << 8U;
  tables.of_kind[Kind::queen] = tables.of_kind[Kind::rook] | tables.of_kind[Kind::bishop];
  tables.of_kind[Kind::king] = 0xFFU << 16U;
  tables.of_kind[Kind::knight] = 0xFFU << 24U;
  fill_leaps(tables);
  const Kickers possible = tables.of_kind[Kind::queen] | tables.of_kind[Kind::king] | tables.of_kind[Kind::knight];
  for (Kickers kicker = 1; kicker != 0; kicker <<= 1U) fill_sending(tables, kicker & possible);
  for (const Kind kind : all_kinds) fill_approaches_and_shots(tables, kind);
  return tables;
}

constexpr KickTables away_tables = make_tables(false);
constexpr KickTables any_direction_tables = make_tables(true);

}  // namespace

const KickTables& kick_tables(bool any_direction) { return any_direction ? any_direction_tables : away_tables; }

}  // namespace gambeta::football
