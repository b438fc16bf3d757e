#pragma once

#include <bit>
#include <cstdint>
#include <cstring>
#include <string>
#include <string_view>
#include <vector>

#include "variants/board/input_error.hpp"

// The binary files: networks, training games and endgame tables.
namespace gambeta {

static_assert(std::endian::native == std::endian::little, "The files are little-endian.");

/// FNV-1a.
constexpr std::uint64_t digest_of(std::string_view bytes) {
  std::uint64_t digest = 0xCBF29CE484222325ULL;
  for (const char c : bytes) digest = (digest ^ static_cast<unsigned char>(c)) * 0x100000001B3ULL;
  return digest;
}

struct ByteWriter {
  std::string bytes = {};

  template <class T>
  ByteWriter& put(const T& value) {
    bytes.append(reinterpret_cast<const char*>(&value), sizeof(T));
    return *this;
  }
  template <class T, class Allocator>
  ByteWriter& put_many(const std::vector<T, Allocator>& values) {
    bytes.append(reinterpret_cast<const char*>(values.data()), values.size() * sizeof(T));
    return *this;
  }
  ByteWriter& put_text(std::string_view text) {
    put(static_cast<std::uint32_t>(text.size())).bytes += text;
    return *this;
  }
};

/// Throws InputError at a read past the end.
class ByteReader {
 public:
  explicit ByteReader(std::string_view bytes) : rest_(bytes) {}

  std::string_view rest() const { return rest_; }

  template <class T>
  T take() {
    T value{};
    std::memcpy(&value, take_bytes(sizeof(T)).data(), sizeof(T));
    return value;
  }
  template <class T, class Allocator = std::allocator<T>>
  std::vector<T, Allocator> take_many(std::size_t count) {
    const std::string_view bytes = take_bytes(count * sizeof(T));
    std::vector<T, Allocator> values(count);
    if (count > 0) std::memcpy(static_cast<void*>(values.data()), bytes.data(), bytes.size());
    return values;
  }
  std::string_view take_text() { return take_bytes(take<std::uint32_t>()); }

 private:
  std::string_view take_bytes(std::size_t count) {
    if (count > rest_.size()) throw InputError(Message("file.damaged"));
    const std::string_view bytes = rest_.substr(0, count);
    rest_.remove_prefix(count);
    return bytes;
  }

  std::string_view rest_;
};

}  // namespace gambeta
