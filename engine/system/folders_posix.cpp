#include <cstdlib>

#include "engine/system/folders.hpp"

namespace gambeta::system {
namespace {

std::string path_in(const char* variable) {
  const char* const path = std::getenv(variable);
  return path != nullptr && path[0] == '/' ? path : "";
}

std::string xdg_folder(const char* variable, const char* under_home) {
  const std::string named = path_in(variable);
  return !named.empty() || home_folder().empty() ? named : home_folder() + under_home;
}

}  // namespace

std::string home_folder() { return path_in("HOME"); }
std::string cache_folder() { return xdg_folder("XDG_CACHE_HOME", "/.cache"); }
std::string state_folder() { return xdg_folder("XDG_STATE_HOME", "/.local/state"); }
std::string data_folder() { return xdg_folder("XDG_DATA_HOME", "/.local/share"); }

}  // namespace gambeta::system
