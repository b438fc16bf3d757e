#include <sys/mman.h>

#include "engine/system/pages.hpp"

namespace gambeta::system {

void prefer_large_pages([[maybe_unused]] void* start, [[maybe_unused]] std::size_t bytes) {
#ifdef MADV_HUGEPAGE
  madvise(start, bytes, MADV_HUGEPAGE);
#endif
}

}  // namespace gambeta::system
