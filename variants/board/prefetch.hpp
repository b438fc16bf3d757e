#pragma once

namespace gambeta {

/// Starts to load memory that is wanted soon.
[[gnu::always_inline]] inline void prefetch(const void* address) {
  __builtin_prefetch(address);
  // Without an effect that it must keep, GCC drops every call of a function that only prefetches.
  asm volatile("");
}

}  // namespace gambeta
