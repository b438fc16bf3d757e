#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace gambeta::selfplay {

/// FNV-1a: a short mark that tells one engine, network or book from another.
class Digest {
 public:
  /// The `text` of all that a file holds.
  static std::string of_file(const std::string& path);

  void add(std::string_view bytes);
  std::string text() const;

 private:
  std::uint32_t state_ = 2166136261U;
};

}  // namespace gambeta::selfplay
