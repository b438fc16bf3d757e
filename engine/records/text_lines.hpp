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

/// By a file's first two bytes.
bool is_utf16(std::string_view start);

/// A whole file as TextLines reads it, in UTF-8 with LF after each line. Throws InputError.
std::string decode_text(const std::string& bytes);

/// Cuts text into lines that end in LF, CR or CRLF. Those in UTF-8 may stand among those in a code page.
class TextLines {
 public:
  explicit TextLines(std::istream& input) : input_(input) {}

  /// Moves on to the next line, if there is one. Throws InputError for a failed read, a file that is not text, or a
  /// line longer than `max_line_bytes`.
  bool advance();
  const TextLine& line() const { return line_; }
  /// Empty until a line is not Unicode.
  const std::string& code_page() const { return code_page_; }

 private:
  bool has_bytes(std::size_t count);
  void detect_encoding();
  bool take(char line_break);

  std::istream& input_;
  /// Null where a character of ASCII is one byte.
  const char* utf16_ = nullptr;
  std::string code_page_;
  /// How LF is spelt.
  std::string line_feed_;
  std::string buffer_;
  std::size_t position_ = 0;
  std::uint64_t bytes_before_buffer_ = 0;
  TextLine line_;
};

}  // namespace gambeta::records
