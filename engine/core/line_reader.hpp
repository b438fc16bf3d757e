#pragma once

#include <cstddef>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace gambeta {

/// The longest line of commands. It holds a game of `max_game_plies` football turns.
inline constexpr std::size_t max_line_bytes = std::size_t{32} << 20U;

/// Fills the front of the buffer and gives the number of bytes, which is 0 only at the end of input.
using ByteSource = std::function<std::size_t(std::span<char>)>;

/// A source that gives these bytes.
ByteSource source_of(std::string bytes);

struct InputLine {
  std::string text;
  /// The line is longer than the limit, and `text` is only its beginning.
  bool too_long = false;
};

/// Cuts bytes into lines that end in LF, CR or CRLF, in bounded memory.
class LineReader {
 public:
  explicit LineReader(ByteSource source, std::size_t limit = max_line_bytes)
      : source_(std::move(source)), limit_(limit) {}

  /// Nothing at the end of input. A line that is too long is given as soon as that is known, and its rest is skipped.
  std::optional<InputLine> next();

 private:
  bool refill();

  ByteSource source_;
  std::size_t limit_;
  std::string buffer_;
  std::size_t position_ = 0;
  bool after_carriage_return_ = false;
  bool skipping_ = false;
  bool ended_ = false;
};

}  // namespace gambeta
