#include "bench/players/digest.hpp"

#include <fmt/format.h>

#include <array>
#include <fstream>

namespace gambeta::selfplay {

std::string Digest::of_file(const std::string& path) {
  std::ifstream file(path, std::ios::binary);
  Digest digest;
  std::array<char, 1 << 14> block{};
  while (file.read(block.data(), block.size()).gcount() > 0) {
    digest.add({block.data(), static_cast<std::size_t>(file.gcount())});
  }
  return digest.text();
}

void Digest::add(std::string_view bytes) {
  for (const char c : bytes) state_ = (state_ ^ static_cast<unsigned char>(c)) * 16777619U;
}

std::string Digest::text() const { return fmt::format("{:08x}", state_); }

}  // namespace gambeta::selfplay
