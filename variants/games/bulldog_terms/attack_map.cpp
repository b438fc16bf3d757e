#include "variants/games/bulldog_terms/attack_map.hpp"

#include <bit>
#include <initializer_list>
#include <span>

#include "variants/games/bulldog_terms/mimicry.hpp"
#include "variants/games/bulldog_terms/vector_bytes.hpp"
#include "variants/network/simd.hpp"

namespace gambeta::bulldog {
namespace {

/// The flags of the kinds that attack in each direction: at any distance, and at one step alone.
struct Lines {
  Range sliding;
  Range stepping;
};

constexpr Lines lines_of(Color color, std::initializer_list<Kind> kinds) {
  Lines lines{};
  for (const Kind kind : kinds) {
    for (int direction = 0; direction <= knight_direction; ++direction) {
      const int range = attack_range[make_piece(color, kind)][direction];
      if (range > 0) (range > 1 ? lines.sliding : lines.stepping)[direction] |= attack_flag[kind];
    }
  }
  return lines;
}

constexpr Lines check_lines = lines_of(Color::white, {man::knight, man::bishop, man::guard, man::rook, man::queen});
template <Color Side>
constexpr Lines joker_lines = lines_of(Side, {Kind::pawn, man::knight, man::bishop, man::guard, man::rook, man::queen,
                                              Kind::king});

constexpr int cells_of_ranks(int ranks) { return (ranks * rank_stride + 31) / 32 * 32; }

template <int Ranks>
[[gnu::always_inline]] inline void sweep_both(const Terrain& terrain, AttackMaps& maps) {
  sweep<cells_of_ranks(Ranks), Color::white>(terrain, maps);
  sweep<cells_of_ranks(Ranks), Color::black>(terrain, maps);
  if (!maps.of(Color::white).jokers().empty()) sweep_mirror<cells_of_ranks(Ranks), Color::white>(terrain, maps);
  if (!maps.of(Color::black).jokers().empty()) sweep_mirror<cells_of_ranks(Ranks), Color::black>(terrain, maps);
}

#ifdef GAMBETA_VECTOR

template <int Ranks>
struct Sweeps {
  template <int Width>
  static void run(const Terrain& terrain, AttackMaps& maps) {
    sweep_both<Ranks>(terrain, maps);
  }
};

GAMBETA_VECTOR inline Bytes holds(const Piece* cells, Piece piece) { return load(cells) == spread(piece); }

/// The first step that a piece on this square cannot take, in each direction. No gap is below 1, so none stops a leap.
GAMBETA_VECTOR inline Bytes out_of_reach(const Mailbox& board, Square square, const Range& range) {
  const Bytes gaps = repeated(std::bit_cast<std::int64_t>(board.gaps(square)));
  return least(gaps, table_of(range.data())) + 1;
}

/// For the register of cells from `cell` on, the kinds that would attack each from this square.
GAMBETA_VECTOR inline Bytes kinds_from(const Mailbox& board, Square square, const Lines& lines, int cell) {
  const std::size_t index = mailbox_cells + cell - static_cast<std::size_t>(square);
  const Bytes direction = load(&bearing_table.direction[index]);
  const Bytes steps = load(&bearing_table.steps[index]);
  const Bytes stepping = look_up(table_of(lines.stepping.data()), direction) & (steps == 1);
  const Bytes end = look_up(out_of_reach(board, square, every_line), direction);
  return (look_up(table_of(lines.sliding.data()), direction) & (end > steps)) | stepping;
}

/// The board's cells fill `Registers` registers. Loading `bearing_table` at a piece's offset gives every cell's
/// direction and distance from it; a shuffle turns the direction into the piece's reach, and a comparison does the
/// rest.
template <int Registers, Color Side>
GAMBETA_VECTOR inline void trace_in_registers(const Mailbox& board, AttackMap& map) {
  constexpr int width = sizeof(Bytes);
  const Piece pawn = make_piece(Side, Kind::pawn);
  const Piece enemy_pawn = make_piece(~Side, Kind::pawn);
  const int ahead = forward(Side);
  // A template argument would lose the vector type's alignment, hence plain arrays.
  Bytes flags[Registers];  // NOLINT(modernize-avoid-c-arrays)
  Bytes sums[Registers];   // NOLINT(modernize-avoid-c-arrays)
  Bytes worth[Registers];  // NOLINT(modernize-avoid-c-arrays)
  for (int part = 0; part < Registers; ++part) {
    const int cell = first_traced + part * width;
    const Piece* const cells = &board.cells().items[cell];
    const Bytes from_left = holds(cells - ahead - 1, pawn);
    const Bytes from_right = holds(cells - ahead + 1, pawn);
    flags[part] = (from_left | from_right) & spread(attacked_by::pawn);
    sums[part] = -(from_left + from_right);
    const Bytes wall = holds(cells, Piece::wall);
    const Bytes barred = holds(cells, pawn) | holds(cells, make_piece(Side, Kind::king)) |
                         holds(cells + ahead - 1, enemy_pawn) | holds(cells + ahead + 1, enemy_pawn);
    const Bytes zone = load(&zone_table[mailbox_cells + cell - static_cast<int>(map.zone_centre)]);
    worth[part] = ~wall & ((~barred & spread(1)) | zone);
  }

  for (Mover& mover : std::span(map.movers.data(), map.mover_count)) {
    const Bytes ends = out_of_reach(board, mover.square, traced_range[mover.moves_as]);
    const Bytes flag = spread(mover.flag);
    const std::size_t first = mailbox_cells + first_traced - static_cast<std::size_t>(mover.square);
    Bytes total{};
    for (std::size_t part = 0; part < Registers; ++part) {
      const Bytes end = look_up(ends, load(&bearing_table.direction[first] + part * width));
      const Bytes reached = end > load(&bearing_table.steps[first] + part * width);
      sums[part] = saturated_sum(sums[part], reached & flag);
      flags[part] |= reached & flag;
      total = wrapping_sum(total, reached & worth[part]);
    }
    mover.worth = sum_of_bytes(total);
  }

  Bytes checks[Registers];       // NOLINT(modernize-avoid-c-arrays)
  Bytes mirror[Registers] = {};  // NOLINT(modernize-avoid-c-arrays)
  for (int part = 0; part < Registers; ++part)
    checks[part] = kinds_from(board, map.enemy_king, check_lines, first_traced + part * width);
  for (const Mover& joker : map.jokers()) {
    for (int part = 0; part < Registers; ++part)
      mirror[part] |= kinds_from(board, joker.square, joker_lines<Side>, first_traced + part * width);
  }
  for (int part = 0; part < Registers; ++part) {
    store(&map.check_squares[first_traced + part * width], checks[part]);
    store(&map.mirror[first_traced + part * width], mirror[part]);
    // One attacker leaves one bit, and a sum equal to it.
    const Bytes surplus = (sums[part] ^ flags[part]) | (flags[part] & wrapping_sum(flags[part], spread(-1)));
    const Bytes several = (surplus != 0) & spread(attacked_by::several);
    store(&map.flags[first_traced + part * width], flags[part] | several);
  }
}

template <int Ranks>
GAMBETA_VECTOR void trace_both_sides(const Terrain& terrain, AttackMaps& maps) {
  constexpr int registers = cells_of_ranks(Ranks) / sizeof(Bytes);
  trace_in_registers<registers, Color::white>(terrain.board, maps.of(Color::white));
  trace_in_registers<registers, Color::black>(terrain.board, maps.of(Color::black));
  static const simd::Instructions instructions = simd::best_instructions();
  simd::run<Sweeps<Ranks>>(instructions, terrain, maps);
}

void trace_attacks_with_vectors(const Terrain& terrain, AttackMaps& maps) {
  (terrain.ranks <= 8 ? trace_both_sides<8> : trace_both_sides<most_ranks>)(terrain, maps);
}

#endif

void mark_kinds(const Mailbox& board, Square square, const Lines& lines,
                std::array<std::uint8_t, mailbox_cells>& kinds) {
  const auto at = [&](int offset) -> std::uint8_t& { return kinds[static_cast<std::size_t>(square + offset)]; };
  for (int direction = 0; direction < directions; ++direction) {
    for (int step = 1; step <= board.gaps(square)[direction]; ++step)
      at(step * direction_step[direction]) |= lines.sliding[direction];
    at(direction_step[direction]) |= lines.stepping[direction];
    at(knight_leaps[direction]) |= lines.stepping[knight_direction];
  }
}

void trace_by_walking(const Mailbox& board, int ranks, Color side, AttackMap& map) {
  const Piece pawn = make_piece(side, Kind::pawn);
  const Piece enemy_pawn = make_piece(~side, Kind::pawn);
  const int ahead = forward(side);
  BySquare<std::uint8_t> worth;
  for (int cell = first_traced; cell < first_traced + cells_of_ranks(ranks); ++cell) {
    const auto square = static_cast<Square>(cell);
    const bool from_left = board[square - ahead - 1] == pawn;
    const bool from_right = board[square - ahead + 1] == pawn;
    map.flags[cell] = (either(from_left, from_right) ? attacked_by::pawn : 0) |
                      (both(from_left, from_right) ? attacked_by::several : 0);
    const bool barred =
        either(either(board[square] == pawn, board[square] == make_piece(side, Kind::king)),
               either(board[square + ahead - 1] == enemy_pawn, board[square + ahead + 1] == enemy_pawn));
    worth[square] = (barred ? 0 : 1) + zone_table[mailbox_cells + (square - map.zone_centre)];
  }

  for (Mover& mover : std::span(map.movers.data(), map.mover_count)) {
    const Range& range = traced_range[mover.moves_as];
    int total = 0;
    const auto reach = [&](Square square) {
      if (board[square] == Piece::wall) return;
      std::uint8_t& flags = map.flags[static_cast<int>(square)];
      flags |= mover.flag | (both(flags != 0, mover.flag != 0) ? attacked_by::several : 0);
      total += worth[square];
    };
    for (int direction = 0; direction < directions; ++direction) {
      const int steps = std::min(range[direction], board.gaps(mover.square)[direction]);
      for (int step = 1; step <= steps; ++step) reach(mover.square + step * direction_step[direction]);
      if (range[knight_direction] != 0) reach(mover.square + knight_leaps[direction]);
    }
    mover.worth = total;
  }

  map.check_squares = map.mirror = {};
  mark_kinds(board, map.enemy_king, check_lines, map.check_squares);
  const Lines& lines = side == Color::white ? joker_lines<Color::white> : joker_lines<Color::black>;
  for (const Mover& joker : map.jokers()) mark_kinds(board, joker.square, lines, map.mirror);
}

}  // namespace

void trace_attacks_portably(const Terrain& terrain, AttackMaps& maps) {
  for (const Color side : both_colors) trace_by_walking(terrain.board, terrain.ranks, side, maps.of(side));
  if (terrain.ranks <= 8) {
    sweep_both<8>(terrain, maps);
  } else {
    sweep_both<most_ranks>(terrain, maps);
  }
}

AttackTracer vector_attack_tracer() {
#ifdef GAMBETA_VECTOR
  if (has_vectors()) return trace_attacks_with_vectors;
#endif
  return nullptr;
}

}  // namespace gambeta::bulldog
