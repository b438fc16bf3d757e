#pragma once

#include <cstdint>
#include <iosfwd>
#include <string>
#include <string_view>

namespace gambeta::records {

struct TextLine {
  std::string text;  ///< In UTF-8, without the line break.
  std::int64_t number = 0;
  /// Byte offsets in the input, line break included.
  std::uint64_t begin = 0;
  std::uint64_t end = 0;
};

/// Bytes that are not UTF-8 are taken as Windows-1252, so a file that two editors have added to reads well too.
std::string as_utf8(std::string_view bytes);

/// By a file's first two bytes.
bool is_utf16(std::string_view start);

/// A whole file as TextLines reads it, in UTF-8 with LF after each line. Throws InputError.
std::string decode_text(const std::string& bytes);

/// Cuts UTF-8, UTF-16 or Windows-1252 text into lines that end in LF, CR or CRLF.
class TextLines {
 public:
  explicit TextLines(std::istream& input) : input_(input) {}

  /// Moves on to the next line, if there is one. Throws InputError for a failed read, a file that is not text, or a
  /// line longer than `max_line_bytes`.
  bool advance();
  const TextLine& line() const { return line_; }

 private:
  bool has_bytes(std::size_t count);
  void detect_encoding();
  bool take(char line_break);

  std::istream& input_;
  /// Null where a character of ASCII is one byte.
  const char* utf16_ = nullptr;
  /// How LF is spelt.
  std::string line_feed_;
  std::string buffer_;
  std::size_t position_ = 0;
  std::uint64_t bytes_before_buffer_ = 0;
  TextLine line_;
};

}  // namespace gambeta::records
