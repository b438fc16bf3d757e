#include "engine/records/text_lines.hpp"

#include <algorithm>
#include <cerrno>
#include <sstream>
#include <system_error>

#include "engine/encoding/encoding.hpp"
#include "engine/records/reader.hpp"
#include "variants/board/input_error.hpp"

namespace gambeta::records {

// Without a byte-order mark, UTF-16 shows by the zero half of its first character.
bool is_utf16(std::string_view start) {
  return start.starts_with("\xFF\xFE") || start.starts_with("\xFE\xFF") ||
         (start.size() > 1 && (start[0] == 0) != (start[1] == 0));
}

std::string decode_text(const std::string& bytes) {
  std::istringstream input(bytes);
  std::string text;
  for (TextLines lines(input); lines.advance();) text.append(lines.line().text) += '\n';
  return text;
}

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
  if (input_.bad())
    throw InputError(Message("file.unreadable", std::generic_category().message(errno != 0 ? errno : EIO)));
  buffer_.resize(kept + input_.gcount());
  return buffer_.size() >= count;
}

void TextLines::detect_encoding() {
  line_feed_ = "\n";
  if (!has_bytes(2)) return;
  const std::string_view start = std::string_view(buffer_).substr(0, 64);
  if (is_utf16(start)) {
    const bool is_little = start.starts_with("\xFF\xFE") || start[1] == 0;
    utf16_ = is_little ? "UTF-16LE" : "UTF-16BE";
    line_feed_.insert(is_little ? 1 : 0, 1, '\0');
  }
  if (start.find(std::string(utf16_ == nullptr ? 1 : 3, '\0')) != std::string_view::npos)
    throw InputError(Message("file.not_text"));
}

/// Passes over this line break, if it comes next.
bool TextLines::take(char line_break) {
  if (!has_bytes(line_feed_.size())) return false;
  for (std::size_t at = 0; at < line_feed_.size(); ++at) {
    if (buffer_[position_ + at] != (line_feed_[at] == '\0' ? '\0' : line_break)) return false;
  }
  position_ += line_feed_.size();
  return true;
}

bool TextLines::advance() {
  if (line_feed_.empty()) detect_encoding();
  const std::size_t unit = line_feed_.size();
  if (!has_bytes(unit)) return false;
  line_.begin = line_.end;
  ++line_.number;
  std::string bytes;
  while (has_bytes(unit)) {
    const bool returned = take('\r');
    if (take('\n') || returned) break;
    // A single byte is a whole character, so all up to the next break can be taken at once.
    const auto start = buffer_.begin() + static_cast<std::ptrdiff_t>(position_);
    const auto end =
        unit > 1 ? start + 2 : std::find_if(start, buffer_.end(), [](char c) { return c == '\n' || c == '\r'; });
    bytes.append(start, end);
    position_ += static_cast<std::size_t>(end - start);
    if (bytes.size() > max_line_bytes * unit) throw InputError(Message("file.long_line", max_line_bytes >> 20U));
  }
  if (utf16_ == nullptr && is_utf8(bytes)) {
    line_.text = std::move(bytes);
  } else {
    if (utf16_ == nullptr && code_page_.empty()) code_page_ = code_page_of(bytes + '\n' + buffer_.substr(position_));
    line_.text = to_utf8(bytes, utf16_ != nullptr ? utf16_ : code_page_.c_str(), unit);
  }
  line_.end = bytes_before_buffer_ + position_;
  return true;
}

}  // namespace gambeta::records
