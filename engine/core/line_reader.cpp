#include "engine/core/line_reader.hpp"

#include <algorithm>
#include <utility>

namespace gambeta {

ByteSource source_of(std::string bytes) {
  return [bytes = std::move(bytes), position = std::size_t{0}](std::span<char> buffer) mutable {
    const std::size_t size = bytes.copy(buffer.data(), buffer.size(), position);
    position += size;
    return size;
  };
}

bool LineReader::refill() {
  constexpr std::size_t chunk = 16384;
  if (ended_) return false;
  buffer_.resize(chunk);
  buffer_.resize(source_(buffer_));
  position_ = 0;
  ended_ = buffer_.empty();
  return !ended_;
}

std::optional<InputLine> LineReader::next() {
  constexpr std::size_t kept_of_long_line = 256;
  std::string text;
  while (position_ < buffer_.size() || refill()) {
    if (std::exchange(after_carriage_return_, false) && buffer_[position_] == '\n') {
      ++position_;
      continue;
    }
    const std::string_view rest = std::string_view(buffer_).substr(position_);
    const std::size_t size = std::ranges::find_if(rest, [](char c) { return c == '\n' || c == '\r'; }) - rest.begin();
    position_ += size;
    if (!skipping_) text += rest.substr(0, size);
    if (text.size() > limit_) {
      skipping_ = true;
      return InputLine{text.substr(0, kept_of_long_line), true};
    }
    if (size == rest.size()) continue;
    after_carriage_return_ = buffer_[position_++] == '\r';
    if (!std::exchange(skipping_, false)) return InputLine{std::move(text)};
  }
  if (text.empty()) return std::nullopt;
  return InputLine{std::move(text)};
}

}  // namespace gambeta
