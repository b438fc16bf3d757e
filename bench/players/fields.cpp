#include "bench/players/fields.hpp"

#include <algorithm>

#include "engine/core/time_control.hpp"
#include "variants/board/input_error.hpp"
#include "variants/board/phrases.hpp"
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
      if (end == std::string_view::npos) throw InputError(Message("field.open_quote", c, quote(text)));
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
  throw InputError(Message("option.bad_value", quote(value), key, Message("option.whole_number", min, max)));
}

double Field::decimal(double min, double max) const {
  if (const auto number = read_decimal(value, min, max)) return *number;
  throw InputError(Message("field.bad_number", quote(value), key, min, max));
}

void Field::refuse(std::string_view expected) const {
  std::vector<Message> keys;
  for (const std::string_view name : split_words(expected)) keys.push_back(Message::literal(std::string(name)));
  throw InputError(Message("field.unknown", quote(key), one_of(keys)));
}

std::vector<Field> read_fields(std::string_view text) {
  std::vector<Field> fields;
  for (text = trim(text); !text.empty(); text = trim(text)) {
    const std::string word = take_quoted_word(text);
    const std::size_t equals = word.find('=');
    if (equals == std::string::npos || equals == 0) {
      throw InputError(Message("field.no_value", quote(word)));
    }
    if (word.find_first_of("\r\n") != std::string::npos) {
      throw InputError(Message("field.line_break", quote(word)));
    }
    const std::size_t name = std::min(word.find('.'), equals);
    fields.push_back({lower_case(word.substr(0, name)) + word.substr(name, equals - name), word.substr(equals + 1)});
  }
  return fields;
}

}  // namespace gambeta::selfplay
