#include <array>
#include <ctime>

#include "engine/system/date.hpp"

namespace gambeta::system {

std::string pgn_date() {
  const std::time_t now = std::time(nullptr);
  std::tm parts{};
  localtime_r(&now, &parts);
  std::array<char, 32> text{};
  return {text.data(), std::strftime(text.data(), text.size(), "%Y.%m.%d", &parts)};
}

}  // namespace gambeta::system
