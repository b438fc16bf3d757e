#pragma once

#include <cstdint>
#include <iosfwd>
#include <string>

namespace gambeta::records {

struct TextLine {
  std::string text;  ///< In UTF-8, without the line break.
  std::int64_t number = 0;
  /// Byte offsets in the input, line break included.
  std::uint64_t begin = 0;
  std::uint64_t end = 0;
};

/// Cuts UTF-8, UTF-16 or Windows-1252 text into lines that end in LF, CR or CRLF.
class TextLines {
 public:
  explicit TextLines(std::istream& input) : input_(input) {}

  /// Moves on to the next line, if there is one. Throws InputError for a failed read, a file that is not text, or a
  /// line longer than `max_line_bytes`.
  bool advance();
  const TextLine& line() const { return line_; }

 private:
  enum class Encoding : std::uint8_t { unknown, bytes, utf16_little, utf16_big };
  static constexpr int no_unit = -1;

  bool has_bytes(std::size_t count);
  void detect_encoding();
  std::size_t unit_size() const { return encoding_ == Encoding::bytes ? 1 : 2; }
  int peek_unit();
  void read_bytes();
  void read_utf16();
  void check_length() const;

  std::istream& input_;
  Encoding encoding_ = Encoding::unknown;
  std::string buffer_;
  std::size_t position_ = 0;
  std::uint64_t bytes_before_buffer_ = 0;
  TextLine line_;
};

}  // namespace gambeta::records
