#pragma once

#include <cstddef>
#include <cstdint>
#include <new>
#include <vector>

// A kernel is written once, on the compiler's vectors, as `Kernel::run<Bytes>(...)`. This compiles it for each width
// that the processor might have. NEON and WebAssembly have the portable one.
namespace gambeta::simd {

enum class Instructions : std::uint8_t { portable, avx2, avx512 };

/// The widest that this processor has. It has all that come before them too.
inline Instructions best_instructions() {
#ifdef __x86_64__
  if (__builtin_cpu_supports("avx2") && __builtin_cpu_supports("fma") && __builtin_cpu_supports("bmi2")) {
    const bool is_wider = __builtin_cpu_supports("avx512bw") && __builtin_cpu_supports("avx512vl");
    return is_wider ? Instructions::avx512 : Instructions::avx2;
  }
#endif
  return Instructions::portable;
}

#ifdef __x86_64__
template <class Kernel, class... Arguments>
[[gnu::target("avx512bw,avx512vl,fma,bmi2"), gnu::flatten]] auto run_with_avx512(Arguments&... arguments) {
  return Kernel::template run<64>(arguments...);
}

template <class Kernel, class... Arguments>
[[gnu::target("avx2,fma,bmi2"), gnu::flatten]] auto run_with_avx2(Arguments&... arguments) {
  return Kernel::template run<32>(arguments...);
}
#endif

/// With 32 bytes at most.
template <class Kernel, class... Arguments>
auto run_narrow([[maybe_unused]] Instructions instructions, Arguments&&... arguments) {
#ifdef __x86_64__
  if (instructions != Instructions::portable) return run_with_avx2<Kernel>(arguments...);
#endif
  return Kernel::template run<16>(arguments...);
}

template <class Kernel, class... Arguments>
auto run(Instructions instructions, Arguments&&... arguments) {
#ifdef __x86_64__
  if (instructions == Instructions::avx512) return run_with_avx512<Kernel>(arguments...);
#endif
  return run_narrow<Kernel>(instructions, arguments...);
}

/// `Type` holds so many bytes of T.
template <class T, int Bytes>
struct VectorOf {
  typedef T Type __attribute__((vector_size(Bytes), may_alias));  // NOLINT(modernize-use-using)
};

inline constexpr std::size_t widest = 64;

template <class T>
struct AlignedAllocator {
  using value_type = T;

  AlignedAllocator() = default;
  template <class U>
  AlignedAllocator(const AlignedAllocator<U>& /*other*/) {}

  T* allocate(std::size_t count) {
    return static_cast<T*>(::operator new (count * sizeof(T), std::align_val_t{widest}));
  }
  void deallocate(T* start, std::size_t /*count*/) { ::operator delete (start, std::align_val_t{widest}); }
  bool operator==(const AlignedAllocator&) const = default;
};

template <class T>
using AlignedVector = std::vector<T, AlignedAllocator<T>>;

}  // namespace gambeta::simd
