#include <windows.h>

#include <array>

#include "engine/system/language.hpp"

namespace gambeta::system {

std::string user_language() {
  std::array<char, 9> name{};
  GetLocaleInfoA(GetUserDefaultUILanguage(), LOCALE_SISO639LANGNAME, name.data(), static_cast<int>(name.size()));
  return name.data();
}

}  // namespace gambeta::system
