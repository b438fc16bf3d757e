#include <unistd.h>

#include <array>
#include <cerrno>
#include <system_error>

#include "engine/system/handover.hpp"

namespace gambeta::system {

std::string own_executable() {
  std::array<char, 4096> path{};
  const ssize_t size = readlink("/proc/self/exe", path.data(), path.size());
  return size > 0 ? std::string(path.data(), static_cast<std::size_t>(size)) : "gambeta";
}

void hand_over_to(const std::vector<std::string>& command) {
  std::vector<char*> argv;
  for (const std::string& word : command) argv.push_back(const_cast<char*>(word.c_str()));
  argv.push_back(nullptr);
  execvp(argv[0], argv.data());
  // Debian keeps games in a folder that is not on every user's PATH.
  if (errno == ENOENT && command.front().find('/') == std::string::npos) {
    execv(("/usr/games/" + command.front()).c_str(), argv.data());
  }
  throw std::system_error(errno, std::generic_category());
}

}  // namespace gambeta::system
