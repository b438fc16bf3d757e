#pragma once

#include <cstddef>

namespace gambeta::system {

/// Asks for large pages behind this page-aligned memory, where the system gives them on request.
void prefer_large_pages(void* start, std::size_t bytes);

}  // namespace gambeta::system
