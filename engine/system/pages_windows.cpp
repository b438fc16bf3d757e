#include "engine/system/pages.hpp"

namespace gambeta::system {

// Windows gives large pages only at allocation, and only to accounts with a special privilege.
void prefer_large_pages(void* /*start*/, std::size_t /*bytes*/) {}

}  // namespace gambeta::system
