// clang-format off
#include <winsock2.h>
#include <windows.h>
#include <shellapi.h>
// clang-format on

#include "engine/system/browser.hpp"

namespace gambeta::system {

bool open_browser(const std::string& url) {
  constexpr INT_PTR last_error_code = 32;
  return reinterpret_cast<INT_PTR>(ShellExecuteA(nullptr, "open", url.c_str(), nullptr, nullptr, SW_SHOWNORMAL)) >
         last_error_code;
}

void keep_port_to_oneself(std::uintptr_t socket) {
  const BOOL yes = TRUE;
  setsockopt(socket, SOL_SOCKET, SO_EXCLUSIVEADDRUSE, reinterpret_cast<const char*>(&yes), sizeof yes);
}

}  // namespace gambeta::system
