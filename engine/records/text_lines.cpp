#include "engine/records/text_lines.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <istream>
#include <system_error>

#include "engine/records/reader.hpp"
#include "variants/board/input_error.hpp"

namespace gambeta::records {
namespace {

constexpr char32_t replacement_character = 0xFFFD;

void append_utf8(std::string& text, char32_t code) {
  const int tail = code < 0x80 ? 0 : code < 0x800 ? 1 : code < 0x10000 ? 2 : 3;
  constexpr std::array<char32_t, 4> lead{0x00, 0xC0, 0xE0, 0xF0};
  text += static_cast<char>(lead[tail] | code >> (6 * tail));
  for (int index = tail - 1; index >= 0; --index) text += static_cast<char>(0x80U | (code >> (6 * index) & 0x3FU));
}

/// The length of the well-formed UTF-8 character at the front, or 0.
std::size_t utf8_length(std::string_view text) {
  const auto byte = [&](std::size_t index) {
    return index < text.size() ? static_cast<unsigned char>(text[index]) : 0U;
  };
  const unsigned lead = byte(0);
  if (lead < 0x80) return 1;
  if (lead < 0xC2 || lead > 0xF4) return 0;
  // The second byte's range rules out overlong forms, surrogates and codes past U+10FFFF.
  const unsigned lowest = lead == 0xE0 ? 0xA0 : lead == 0xF0 ? 0x90 : 0x80;
  const unsigned highest = lead == 0xED ? 0x9F : lead == 0xF4 ? 0x8F : 0xBF;
  if (byte(1) < lowest || byte(1) > highest) return 0;
  const std::size_t length = lead < 0xE0 ? 2 : lead < 0xF0 ? 3 : 4;
  for (std::size_t index = 2; index < length; ++index) {
    if ((byte(index) & 0xC0U) != 0x80U) return 0;
  }
  return length;
}

/// Bytes that are not UTF-8 are taken as Windows-1252, so a file that two editors have added to reads well too.
void repair_utf8(std::string& text) {
  constexpr std::u16string_view codes_from_0x80 =
      u"\u20AC\uFFFD\u201A\u0192\u201E\u2026\u2020\u2021\u02C6\u2030\u0160\u2039\u0152\uFFFD\u017D\uFFFD"
      u"\uFFFD\u2018\u2019\u201C\u201D\u2022\u2013\u2014\u02DC\u2122\u0161\u203A\u0153\uFFFD\u017E\u0178";
  if (std::all_of(text.begin(), text.end(), [](unsigned char byte) { return byte < 0x80; })) return;
  std::string repaired;
  for (std::string_view rest = text; !rest.empty();) {
    const std::size_t length = utf8_length(rest);
    const unsigned byte = static_cast<unsigned char>(rest[0]);
    if (length == 0) append_utf8(repaired, byte < 0xA0 ? codes_from_0x80[byte - 0x80] : byte);
    repaired += rest.substr(0, length);
    rest.remove_prefix(std::max<std::size_t>(length, 1));
  }
  text = std::move(repaired);
}

}  // namespace

bool TextLines::has_bytes(std::size_t count) {
  constexpr std::size_t block = std::size_t{1} << 16U;
  if (buffer_.size() - position_ >= count) return true;
  buffer_.erase(0, position_);
  bytes_before_buffer_ += position_;
  position_ = 0;
  const std::size_t kept = buffer_.size();
  buffer_.resize(kept + block);
  errno = 0;
  input_.read(buffer_.data() + kept, block);
  if (input_.bad()) throw InputError("cannot read it: " + std::generic_category().message(errno != 0 ? errno : EIO));
  buffer_.resize(kept + input_.gcount());
  return buffer_.size() >= count;
}

void TextLines::detect_encoding() {
  encoding_ = Encoding::bytes;
  if (!has_bytes(2)) return;
  const std::string_view start = std::string_view(buffer_).substr(0, 64);
  // Without a byte-order mark, UTF-16 shows by the zero half of its first character.
  if (start.starts_with("\xFF\xFE") || (start[0] != 0 && start[1] == 0)) encoding_ = Encoding::utf16_little;
  if (start.starts_with("\xFE\xFF") || (start[0] == 0 && start[1] != 0)) encoding_ = Encoding::utf16_big;
  if (start.find(std::string(unit_size() == 1 ? 1 : 3, '\0')) != std::string_view::npos) {
    throw InputError("it is not text in UTF-8, UTF-16 or Windows-1252");
  }
}

int TextLines::peek_unit() {
  if (!has_bytes(unit_size())) return no_unit;
  const auto byte = [&](std::size_t index) { return static_cast<unsigned char>(buffer_[position_ + index]); };
  if (encoding_ == Encoding::bytes) return byte(0);
  return encoding_ == Encoding::utf16_little ? byte(0) + 256 * byte(1) : 256 * byte(0) + byte(1);
}

void TextLines::check_length() const {
  if (line_.text.size() > max_line_bytes)
    throw InputError(fmt::format("the line is longer than {} MB", max_line_bytes >> 20U));
}

void TextLines::read_bytes() {
  while (has_bytes(1)) {
    const auto start = buffer_.begin() + static_cast<std::ptrdiff_t>(position_);
    const auto end = std::find_if(start, buffer_.end(), [](char c) { return c == '\n' || c == '\r'; });
    line_.text.append(start, end);
    position_ += end - start;
    check_length();
    if (end != buffer_.end()) break;
  }
  repair_utf8(line_.text);
}

void TextLines::read_utf16() {
  const auto is_half = [](int unit, int first) { return unit >= first && unit < first + 0x400; };
  for (int unit = peek_unit(); unit != no_unit && unit != '\n' && unit != '\r'; unit = peek_unit()) {
    position_ += 2;
    if (is_half(unit, 0xD800) && is_half(peek_unit(), 0xDC00)) {
      unit = 0x10000 + (unit - 0xD800) * 0x400 + (peek_unit() - 0xDC00);
      position_ += 2;
    }
    append_utf8(line_.text, is_half(unit, 0xD800) || is_half(unit, 0xDC00) ? replacement_character : unit);
    check_length();
  }
}

bool TextLines::advance() {
  if (encoding_ == Encoding::unknown) detect_encoding();
  if (peek_unit() == no_unit) return false;
  line_.text.clear();
  line_.begin = line_.end;
  ++line_.number;
  encoding_ == Encoding::bytes ? read_bytes() : read_utf16();
  for (const int line_break : {'\r', '\n'}) {
    if (peek_unit() == line_break) position_ += unit_size();
  }
  line_.end = bytes_before_buffer_ + position_;
  return true;
}

}  // namespace gambeta::records
