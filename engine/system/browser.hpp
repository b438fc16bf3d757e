#pragma once

#include <cstdint>
#include <string>

// What showing a page in the user's browser needs from the system.
namespace gambeta::system {

/// Asks the desktop to open the address, and does not wait for it. False if there is nothing to ask.
bool open_browser(const std::string& url);

/// Before a socket is bound: no other server may share its port, and a restarted one may take the port at once.
void keep_port_to_oneself(std::uintptr_t socket);

}  // namespace gambeta::system
