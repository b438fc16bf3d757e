#include <fcntl.h>
#include <spawn.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <cstdlib>
#include <thread>

#include "engine/system/browser.hpp"

#ifdef __APPLE__
extern char** environ;
#endif

namespace gambeta::system {
namespace {

/// Empty where there is no desktop, as over ssh, where xdg-open would start a text browser.
std::string opener() {
#ifdef __APPLE__
  return "open";
#else
  for (const char* name : {"DISPLAY", "WAYLAND_DISPLAY", "BROWSER"}) {
    if (const char* value = std::getenv(name); value != nullptr && *value != '\0') return "xdg-open";
  }
  return "";
#endif
}

}  // namespace

bool open_browser(const std::string& url) {
  std::string program = opener();
  if (program.empty()) return false;
  std::string address = url;
  const std::array<char*, 3> arguments{program.data(), address.data(), nullptr};

  // The browser gets neither our terminal nor the Ctrl-C that ends us.
  posix_spawn_file_actions_t streams;
  posix_spawn_file_actions_init(&streams);
  for (const int stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO}) {
    posix_spawn_file_actions_addopen(&streams, stream, "/dev/null", O_RDWR, 0);
  }
  posix_spawnattr_t attributes;
  posix_spawnattr_init(&attributes);
  posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP);

  pid_t child = 0;
  const int error = posix_spawnp(&child, program.c_str(), &streams, &attributes, arguments.data(), environ);
  posix_spawnattr_destroy(&attributes);
  posix_spawn_file_actions_destroy(&streams);
  if (error == 0) std::thread([child] { waitpid(child, nullptr, 0); }).detach();
  return error == 0;
}

void keep_port_to_oneself(std::uintptr_t socket) {
  const auto descriptor = static_cast<int>(socket);
  const int yes = 1;
  setsockopt(descriptor, SOL_SOCKET, SO_REUSEADDR, &yes, sizeof yes);
  // Else a browser that we start would hold the port after we have gone.
  fcntl(descriptor, F_SETFD, FD_CLOEXEC);
}

}  // namespace gambeta::system
