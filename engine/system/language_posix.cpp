#include <cstdlib>

#include "engine/system/language.hpp"

namespace gambeta::system {
namespace {

std::string language_in(const char* variable) {
  const char* const value = std::getenv(variable);
  const std::string name = value != nullptr ? value : "";
  return name.substr(0, name.find_first_of("_.@:"));
}

}  // namespace

// In gettext's order. The variables are read as they are, since the locale that they name may not be installed.
std::string user_language() {
  std::string locale = language_in("LC_ALL");
  if (locale.empty()) locale = language_in("LC_MESSAGES");
  if (locale.empty()) locale = language_in("LANG");
  const std::string wish = language_in("LANGUAGE");
  return wish.empty() || locale == "C" || locale == "POSIX" ? locale : wish;
}

}  // namespace gambeta::system
