#include "bench/players/digest.hpp"

#include <fmt/format.h>

namespace gambeta::selfplay {

void Digest::add(std::string_view bytes) {
  for (const char c : bytes) state_ = (state_ ^ static_cast<unsigned char>(c)) * 16777619U;
}

std::string Digest::text() const { return fmt::format("{:08x}", state_); }

}  // namespace gambeta::selfplay
