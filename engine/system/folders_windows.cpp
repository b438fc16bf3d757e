#include <cstdlib>

#include "engine/system/folders.hpp"

namespace gambeta::system {
namespace {

std::string path_in(const char* variable) {
  const char* const path = std::getenv(variable);
  return path != nullptr ? path : "";
}

}  // namespace

std::string home_folder() { return path_in("USERPROFILE"); }
std::string cache_folder() { return path_in("LOCALAPPDATA"); }
std::string data_folder() { return path_in("LOCALAPPDATA"); }
std::string state_folder() { return path_in("LOCALAPPDATA"); }

}  // namespace gambeta::system
