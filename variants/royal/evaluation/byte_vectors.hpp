#pragma once

#include <cstdint>
#include <cstring>
#include <type_traits>

#include "variants/network/simd.hpp"
#include "variants/royal/mailbox.hpp"

#if defined(__x86_64__)
#include <immintrin.h>
#elif defined(__wasm_simd128__)
#include <wasm_simd128.h>
#elif defined(__aarch64__)
#include <arm_neon.h>
#endif

// Registers of the mailbox's cells, a byte for each. A comparison gives all ones or none in each byte, so subtracting
// it counts one. Whatever passes a register by value must be inlined into its caller, who has the instructions for it.
namespace gambeta::royal::bytes {

template <int Width>
using Vector = typename simd::VectorOf<signed char, Width>::Type;
template <int Width>
using Words = typename simd::VectorOf<std::uint64_t, Width>::Type;

template <int Width>
[[gnu::always_inline]] inline Vector<Width> load(const void* from) {
  Vector<Width> value;
  std::memcpy(&value, from, Width);
  return value;
}

template <int Width>
[[gnu::always_inline]] inline Vector<Width> repeated(std::uint64_t eight_bytes) {
  return reinterpret_cast<Vector<Width>>(Words<Width>{} + eight_bytes);
}

/// Replaces each index, below 16, with that byte of the table. A wider table repeats its first 16.
inline void look_up(const Vector<16>& table, Vector<16>& indices) {
#if defined(__wasm_simd128__)
  indices = reinterpret_cast<Vector<16>>(
      wasm_i8x16_swizzle(reinterpret_cast<v128_t>(table), reinterpret_cast<v128_t>(indices)));
#elif defined(__aarch64__)
  indices = reinterpret_cast<Vector<16>>(
      vqtbl1q_s8(reinterpret_cast<int8x16_t>(table), reinterpret_cast<uint8x16_t>(indices)));
#else
  for (int at = 0; at < 16; ++at) indices[at] = table[indices[at]];
#endif
}

#ifdef __x86_64__
[[gnu::target("avx2")]] inline void look_up(const Vector<32>& table, Vector<32>& indices) {
  indices = reinterpret_cast<Vector<32>>(
      _mm256_shuffle_epi8(reinterpret_cast<__m256i>(table), reinterpret_cast<__m256i>(indices)));
}

[[gnu::target("avx512bw")]] inline void look_up(const Vector<64>& table, Vector<64>& indices) {
  indices = reinterpret_cast<Vector<64>>(
      _mm512_shuffle_epi8(reinterpret_cast<__m512i>(table), reinterpret_cast<__m512i>(indices)));
}
#endif

/// A flag for each byte that a comparison has set.
inline unsigned flags_of(Vector<16> is_set) {
#if defined(__x86_64__)
  return _mm_movemask_epi8(reinterpret_cast<__m128i>(is_set));
#elif defined(__wasm_simd128__)
  return wasm_i8x16_bitmask(reinterpret_cast<v128_t>(is_set));
#else
  const auto words = reinterpret_cast<Words<16>>(is_set) & 0x8040201008040201U;
  return sum_of_bytes(words[0]) | static_cast<unsigned>(sum_of_bytes(words[1])) << 8U;
#endif
}

enum class Fold : std::uint8_t { sum, flags, least, most };

template <Fold How, class Bytes>
[[gnu::always_inline]] inline Bytes joined(Bytes a, std::type_identity_t<Bytes> b) {
  using Unsigned = typename simd::VectorOf<std::uint8_t, sizeof(Bytes)>::Type;
  if constexpr (How == Fold::least) return a < b ? a : b;
  if constexpr (How == Fold::most) return a < b ? b : a;
  if constexpr (How == Fold::flags) return a | b;
  return reinterpret_cast<Bytes>(reinterpret_cast<Unsigned>(a) + reinterpret_cast<Unsigned>(b));
}

/// Joins the ranks, which leaves a byte for each column of the mailbox.
template <Fold How, class Bytes>
[[gnu::always_inline]] inline Vector<16> by_column(Bytes cells) {
  if constexpr (sizeof(Bytes) == 16) {
    return cells;
  } else {
    using Half = Vector<sizeof(Bytes) / 2>;
    const auto words = reinterpret_cast<Words<sizeof(Bytes)>>(cells);
    if constexpr (sizeof(Bytes) == 32) {
      return joined<How>(reinterpret_cast<Half>(__builtin_shufflevector(words, words, 0, 1)),
                         reinterpret_cast<Half>(__builtin_shufflevector(words, words, 2, 3)));
    } else {
      return by_column<How>(joined<How>(reinterpret_cast<Half>(__builtin_shufflevector(words, words, 0, 1, 2, 3)),
                                        reinterpret_cast<Half>(__builtin_shufflevector(words, words, 4, 5, 6, 7))));
    }
  }
}

template <int Width>
[[gnu::always_inline]] inline Vector<Width> on_each_rank(Vector<16> columns) {
  const auto words = reinterpret_cast<Words<16>>(columns);
  if constexpr (Width == 16) {
    return columns;
  } else if constexpr (Width == 32) {
    return reinterpret_cast<Vector<Width>>(__builtin_shufflevector(words, words, 0, 1, 0, 1));
  } else {
    return reinterpret_cast<Vector<Width>>(__builtin_shufflevector(words, words, 0, 1, 0, 1, 0, 1, 0, 1));
  }
}

/// Joins the columns that are eight apart as well.
template <Fold How, class Bytes>
[[gnu::always_inline]] inline std::uint64_t in_a_word(Bytes cells) {
  const auto words = reinterpret_cast<Words<16>>(by_column<How>(cells));
  const auto swapped = reinterpret_cast<Vector<16>>(__builtin_shufflevector(words, words, 1, 0));
  return reinterpret_cast<Words<16>>(joined<How>(reinterpret_cast<Vector<16>>(words), swapped))[0];
}

template <class Bytes>
[[gnu::always_inline]] inline std::uint8_t sum_of(Bytes counts) {
  return sum_of_bytes(in_a_word<Fold::sum>(counts));
}

template <class Bytes>
[[gnu::always_inline]] inline std::uint8_t union_of(Bytes flags) {
  std::uint64_t word = in_a_word<Fold::flags>(flags);
  for (const unsigned half : {32U, 16U, 8U}) word |= word >> half;
  return word;
}

/// For each column, the lesser of its two neighbours. The outermost columns are walls.
[[gnu::always_inline]] inline Vector<16> least_beside(Vector<16> columns) {
  const Vector<16> zeros{};
  return joined<Fold::least>(
      __builtin_shufflevector(columns, zeros, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16),
      __builtin_shufflevector(zeros, columns, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28, 29, 30));
}

}  // namespace gambeta::royal::bytes
