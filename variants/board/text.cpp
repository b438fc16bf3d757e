#include "variants/board/text.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <charconv>

namespace gambeta {
namespace {

constexpr std::array<std::string_view, 9> spaces{" ",  "\t",       "\r",           "\n",          "\v",
                                                 "\f", "\xC2\xA0", "\xE2\x80\xAF", "\xEF\xBB\xBF"};

std::size_t leading_space(std::string_view text) {
  if (text.empty() || text[0] > ' ') return 0;
  for (const std::string_view space : spaces) {
    if (text.starts_with(space)) return space.size();
  }
  return 0;
}

std::size_t trailing_space(std::string_view text) {
  if (text.empty() || (text.back() > ' ' && text.back() <= '~')) return 0;
  for (const std::string_view space : spaces) {
    if (text.ends_with(space)) return space.size();
  }
  return 0;
}

void skip_spaces(std::string_view& text) {
  while (const std::size_t size = leading_space(text)) text.remove_prefix(size);
}

bool continues_character(char byte) { return (static_cast<unsigned char>(byte) & 0xC0U) == 0x80U; }

}  // namespace

std::string lower_case(std::string_view text) {
  std::string lowered(text);
  for (char& c : lowered) c = lower_case(c);
  return lowered;
}

bool equal_ignoring_case(std::string_view a, std::string_view b) {
  return std::equal(a.begin(), a.end(), b.begin(), b.end(),
                    [](char x, char y) { return lower_case(x) == lower_case(y); });
}

std::string_view trim(std::string_view text) {
  skip_spaces(text);
  while (const std::size_t size = trailing_space(text)) text.remove_suffix(size);
  return text;
}

std::string_view take_word(std::string_view& text) {
  skip_spaces(text);
  std::size_t end = 0;
  while (end < text.size() && leading_space(text.substr(end)) == 0) ++end;
  const std::string_view word = text.substr(0, end);
  text.remove_prefix(end);
  return word;
}

std::vector<std::string_view> split_words(std::string_view text) {
  std::vector<std::string_view> words;
  for (auto word = take_word(text); !word.empty(); word = take_word(text)) words.push_back(word);
  return words;
}

std::vector<std::string_view> split(std::string_view text, char separator) {
  std::vector<std::string_view> parts;
  for (auto end = text.find(separator); end != std::string_view::npos; end = text.find(separator)) {
    parts.push_back(text.substr(0, end));
    text.remove_prefix(end + 1);
  }
  parts.push_back(text);
  return parts;
}

std::optional<std::int64_t> read_integer(std::string_view text) {
  if (text.size() > 1 && text[0] == '+' && is_digit(text[1])) text.remove_prefix(1);
  std::int64_t value = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
  if (error != std::errc{} || end != text.data() + text.size()) return std::nullopt;
  return value;
}

std::string_view first_character(std::string_view text) {
  std::size_t size = 1;
  while (size < text.size() && continues_character(text[size])) ++size;
  return text.substr(0, size);
}

std::string quote(std::string_view text) {
  constexpr std::size_t longest = 160;
  std::string quoted = "'";
  while (!text.empty() && quoted.size() <= longest) {
    const auto lead = static_cast<unsigned char>(text.front());
    const std::string_view character = lead < 0x80 ? text.substr(0, 1) : first_character(text);
    const bool is_whole = lead < 0x80 || (character.size() > 1 && std::ssize(character) == std::countl_one(lead));
    quoted += is_whole && lead >= ' ' && lead != 0x7F ? character : "?";
    text.remove_prefix(character.size());
  }
  return quoted + (text.empty() ? "'" : "...'");
}

}  // namespace gambeta
