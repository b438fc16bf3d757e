#pragma once

#include <cstdint>
#include <cstring>

// A register of bytes, with AVX2 or with WebAssembly's vector instructions. Where there is neither, GAMBETA_VECTOR is
// not defined. It marks the functions that use one.
#if defined(__x86_64__) && defined(__GNUC__)
#include <immintrin.h>
#define GAMBETA_VECTOR [[gnu::target("avx2")]]
#define GAMBETA_VECTOR_BYTES 32
#elif defined(__wasm_simd128__)
#include <wasm_simd128.h>
#define GAMBETA_VECTOR
#define GAMBETA_VECTOR_BYTES 16
#endif

#ifdef GAMBETA_VECTOR
namespace gambeta::bulldog {

/// A comparison gives all ones or none in each byte.
using Bytes [[gnu::vector_size(GAMBETA_VECTOR_BYTES)]] = signed char;
using UnsignedBytes [[gnu::vector_size(GAMBETA_VECTOR_BYTES)]] = unsigned char;
using Words [[gnu::vector_size(GAMBETA_VECTOR_BYTES)]] = long long;

GAMBETA_VECTOR inline Bytes load(const void* bytes) {
  Bytes value;
  std::memcpy(&value, bytes, sizeof(value));
  return value;
}

GAMBETA_VECTOR inline void store(void* bytes, Bytes value) { std::memcpy(bytes, &value, sizeof(value)); }

template <class Byte>
GAMBETA_VECTOR inline Bytes spread(Byte byte) {
  return Bytes{} + static_cast<signed char>(byte);
}

GAMBETA_VECTOR inline Bytes repeated(std::int64_t eight_bytes) {
  return reinterpret_cast<Bytes>(Words{} + eight_bytes);
}

GAMBETA_VECTOR inline Bytes least(Bytes a, Bytes b) { return a < b ? a : b; }

GAMBETA_VECTOR inline Bytes wrapping_sum(Bytes a, Bytes b) {
  return reinterpret_cast<Bytes>(reinterpret_cast<UnsignedBytes>(a) + reinterpret_cast<UnsignedBytes>(b));
}

// `table_of` loads sixteen bytes for `look_up`. Both sums are unsigned. In `sum_of_bytes`, any two must fit in one.
#ifdef __x86_64__
// NOLINTBEGIN(portability-simd-intrinsics)

inline bool has_vectors() { return __builtin_cpu_supports("avx2"); }

GAMBETA_VECTOR inline Bytes table_of(const void* bytes) {
  return reinterpret_cast<Bytes>(_mm256_broadcastsi128_si256(_mm_loadu_si128(static_cast<const __m128i*>(bytes))));
}

GAMBETA_VECTOR inline Bytes look_up(Bytes table, Bytes indices) {
  return reinterpret_cast<Bytes>(
      _mm256_shuffle_epi8(reinterpret_cast<__m256i>(table), reinterpret_cast<__m256i>(indices)));
}

GAMBETA_VECTOR inline Bytes saturated_sum(Bytes a, Bytes b) {
  return reinterpret_cast<Bytes>(_mm256_adds_epu8(reinterpret_cast<__m256i>(a), reinterpret_cast<__m256i>(b)));
}

GAMBETA_VECTOR inline int sum_of_bytes(Bytes bytes) {
  const auto whole = reinterpret_cast<__m256i>(bytes);
  const __m128i half = _mm_add_epi8(_mm256_castsi256_si128(whole), _mm256_extracti128_si256(whole, 1));
  const __m128i sums = _mm_sad_epu8(half, _mm_setzero_si128());
  return _mm_cvtsi128_si32(_mm_add_epi32(sums, _mm_unpackhi_epi64(sums, sums)));
}

// NOLINTEND(portability-simd-intrinsics)
#else

inline bool has_vectors() { return true; }

inline Bytes table_of(const void* bytes) { return load(bytes); }

inline Bytes look_up(Bytes table, Bytes indices) {
  return reinterpret_cast<Bytes>(
      wasm_i8x16_swizzle(reinterpret_cast<v128_t>(table), reinterpret_cast<v128_t>(indices)));
}

inline Bytes saturated_sum(Bytes a, Bytes b) {
  return reinterpret_cast<Bytes>(wasm_u8x16_add_sat(reinterpret_cast<v128_t>(a), reinterpret_cast<v128_t>(b)));
}

inline int sum_of_bytes(Bytes bytes) {
  v128_t sums = wasm_u32x4_extadd_pairwise_u16x8(wasm_u16x8_extadd_pairwise_u8x16(reinterpret_cast<v128_t>(bytes)));
  sums = wasm_i32x4_add(sums, wasm_i32x4_shuffle(sums, sums, 2, 3, 0, 1));
  return wasm_i32x4_extract_lane(sums, 0) + wasm_i32x4_extract_lane(sums, 1);
}

#endif

}  // namespace gambeta::bulldog
#endif
