#include "variants/bulldog/evaluation/attack_map.hpp"

#include <span>

#if defined(__x86_64__) && defined(__GNUC__)
#include <immintrin.h>
#define GAMBETA_AVX2 [[gnu::target("avx2")]]
#endif

namespace gambeta::bulldog {
namespace {

/// A square's worth to a mover is 1 if it is free, plus this if it is in the zone, so one sum gives both counts.
constexpr int zone_worth = 64;

/// By the difference of two cells, as in `bearing_table`.
constexpr auto zone_table = [] {
  std::array<std::uint8_t, std::size_t{2} * mailbox_cells> table{};
  table[mailbox_cells] = zone_worth;
  for (const int step : direction_step) table[mailbox_cells + step] = zone_worth;
  return table;
}();

void record_worth(Mover& mover, int worth) {
  mover.free_squares = worth % zone_worth;
  mover.zone_squares = worth / zone_worth;
}

#ifdef GAMBETA_AVX2
// NOLINTBEGIN(portability-simd-intrinsics)

GAMBETA_AVX2 inline __m256i load(const void* bytes) { return _mm256_loadu_si256(static_cast<const __m256i*>(bytes)); }

template <class Byte>
GAMBETA_AVX2 inline __m256i spread(Byte byte) {
  return _mm256_set1_epi8(static_cast<char>(byte));
}

GAMBETA_AVX2 inline __m256i holds(const Piece* cells, Piece piece) {
  return _mm256_cmpeq_epi8(load(cells), spread(piece));
}

GAMBETA_AVX2 inline int sum_of_bytes(__m256i bytes) {
  const __m128i half = _mm_add_epi8(_mm256_castsi256_si128(bytes), _mm256_extracti128_si256(bytes, 1));
  const __m128i sums = _mm_sad_epu8(half, _mm_setzero_si128());
  return _mm_cvtsi128_si32(_mm_add_epi32(sums, _mm_unpackhi_epi64(sums, sums)));
}

/// The board's cells fill `Registers` registers. Loading `bearing_table` at a piece's offset gives every cell's
/// direction and distance from it; a shuffle turns the direction into the piece's reach, and a comparison does the
/// rest.
template <int Registers>
GAMBETA_AVX2 void trace_in_registers(const Mailbox& board, Color side, AttackMap& map) {
  constexpr int width = sizeof(__m256i);
  const Piece pawn = make_piece(side, Kind::pawn);
  const Piece enemy_pawn = make_piece(~side, Kind::pawn);
  const int ahead = forward(side);
  // A template argument would lose the vector type's alignment, hence plain arrays.
  __m256i flags[Registers];  // NOLINT(modernize-avoid-c-arrays)
  __m256i again[Registers];  // NOLINT(modernize-avoid-c-arrays)
  __m256i worth[Registers];  // NOLINT(modernize-avoid-c-arrays)
  for (int part = 0; part < Registers; ++part) {
    const int cell = first_cell + part * width;
    const Piece* const cells = &board.cells().items[cell];
    const __m256i from_left = holds(cells - ahead - 1, pawn);
    const __m256i from_right = holds(cells - ahead + 1, pawn);
    flags[part] = (from_left | from_right) & spread(attacked_by::pawn);
    again[part] = from_left & from_right;
    const __m256i wall = holds(cells, Piece::wall);
    const __m256i barred = holds(cells, pawn) | holds(cells, make_piece(side, Kind::king)) |
                           holds(cells + ahead - 1, enemy_pawn) | holds(cells + ahead + 1, enemy_pawn);
    const __m256i zone = load(&zone_table[mailbox_cells + cell - static_cast<int>(map.zone_centre)]);
    worth[part] = ~wall & ((~barred & spread(1)) | zone);
  }

  for (Mover& mover : std::span(map.movers.data(), map.mover_count)) {
    const __m128i gaps = _mm_loadl_epi64(reinterpret_cast<const __m128i*>(board.gaps(mover.square).data()));
    const __m128i room = _mm_unpacklo_epi64(gaps, _mm_set1_epi8(1));
    const __m128i range = _mm_load_si128(reinterpret_cast<const __m128i*>(mover.range->data()));
    const __m256i reach = _mm256_broadcastsi128_si256(_mm_min_epu8(room, range));
    const __m256i flag = spread(mover.flag);
    __m256i total = _mm256_setzero_si256();
    for (int part = 0; part < Registers; ++part) {
      const int index = mailbox_cells + first_cell + part * width - static_cast<int>(mover.square);
      const __m256i limit = _mm256_shuffle_epi8(reach, load(&bearing_table.direction[index]));
      const __m256i beyond = _mm256_cmpgt_epi8(load(&bearing_table.steps[index]), limit);
      const __m256i hit = ~beyond & flag;
      again[part] |= _mm256_min_epu8(hit, flags[part]);
      flags[part] |= hit;
      total = _mm256_add_epi8(total, ~beyond & worth[part]);
    }
    record_worth(mover, sum_of_bytes(total));
  }

  for (int part = 0; part < Registers; ++part) {
    const __m256i several = ~_mm256_cmpeq_epi8(again[part], _mm256_setzero_si256()) & spread(attacked_by::several);
    _mm256_storeu_si256(reinterpret_cast<__m256i*>(&map.flags[first_cell + part * width]), flags[part] | several);
  }
}

void trace_attacks_with_avx2(const Mailbox& board, int ranks, Color side, AttackMap& map) {
  if (ranks <= 8) {
    trace_in_registers<3>(board, side, map);
  } else {
    trace_in_registers<4>(board, side, map);
  }
}

// NOLINTEND(portability-simd-intrinsics)
#endif

}  // namespace

void trace_attacks_portably(const Mailbox& board, int ranks, Color side, AttackMap& map) {
  const Piece pawn = make_piece(side, Kind::pawn);
  const Piece enemy_pawn = make_piece(~side, Kind::pawn);
  const int ahead = forward(side);
  BySquare<std::uint8_t> worth;
  for (int cell = first_cell; cell < first_cell + ranks * rank_stride; ++cell) {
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
    int total = 0;
    const auto reach = [&](Square square) {
      if (board[square] == Piece::wall) return;
      std::uint8_t& flags = map.flags[static_cast<int>(square)];
      flags |= mover.flag | (both(flags != 0, mover.flag != 0) ? attacked_by::several : 0);
      total += worth[square];
    };
    for (int direction = 0; direction < directions; ++direction) {
      const int steps = std::min((*mover.range)[direction], board.gaps(mover.square)[direction]);
      for (int step = 1; step <= steps; ++step) reach(mover.square + step * direction_step[direction]);
      if ((*mover.range)[knight_direction] != 0) reach(mover.square + knight_leaps[direction]);
    }
    record_worth(mover, total);
  }
}

AttackTracer vector_attack_tracer() {
#ifdef GAMBETA_AVX2
  if (__builtin_cpu_supports("avx2")) return trace_attacks_with_avx2;
#endif
  return nullptr;
}

}  // namespace gambeta::bulldog
