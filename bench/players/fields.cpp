#include "bench/players/fields.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "engine/core/time_control.hpp"
#include "variants/board/input_error.hpp"
#include "variants/board/text.hpp"

namespace gambeta::selfplay {
namespace {

/// Takes one word, without its quotation marks, off the front of `text`. An apostrophe inside a value is no such mark.
std::string take_quoted_word(std::string_view& text) {
  std::string word;
  while (!text.empty() && trim(text).data() == text.data()) {
    const char c = text.front();
    text.remove_prefix(1);
    if (c == '"' || (c == '\'' && (word.empty() || word.ends_with('=') || word.ends_with('.')))) {
      const std::size_t end = text.find(c);
      if (end == std::string_view::npos)
        throw InputError(fmt::format("the {} before {} is never closed", c, quote(text)));
      word += text.substr(0, end);
      text.remove_prefix(end + 1);
    } else {
      word += c;
    }
  }
  return word;
}

}  // namespace

std::int64_t Field::integer(std::int64_t min, std::int64_t max) const {
  const auto number = read_integer(value);
  if (number && *number >= min && *number <= max) return *number;
  throw InputError(
      fmt::format("bad value {} for {}: expected a whole number from {} to {}", quote(value), key, min, max));
}

double Field::decimal(double min, double max) const {
  if (const auto number = read_decimal(value, min, max)) return *number;
  throw InputError(fmt::format("bad value {} for {}: expected a number from {} to {}", quote(value), key, min, max));
}

void Field::refuse(std::string_view expected) const {
  throw InputError(fmt::format("unknown setting {}: expected {}", quote(key), expected));
}

std::vector<Field> read_fields(std::string_view text) {
  std::vector<Field> fields;
  for (text = trim(text); !text.empty(); text = trim(text)) {
    const std::string word = take_quoted_word(text);
    const std::size_t equals = word.find('=');
    if (equals == std::string::npos || equals == 0) {
      throw InputError(fmt::format("{} is not KEY=VALUE (a name or value with spaces needs quotes)", quote(word)));
    }
    if (word.find_first_of("\r\n") != std::string::npos) {
      throw InputError(fmt::format("{} has a line break in it", quote(word)));
    }
    const std::size_t name = std::min(word.find('.'), equals);
    fields.push_back({lower_case(word.substr(0, name)) + word.substr(name, equals - name), word.substr(equals + 1)});
  }
  return fields;
}

}  // namespace gambeta::selfplay
