#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

// Text helpers that ignore the locale.
namespace gambeta {

constexpr bool is_digit(char c) { return c >= '0' && c <= '9'; }
constexpr bool is_upper(char c) { return c >= 'A' && c <= 'Z'; }
constexpr bool is_lower(char c) { return c >= 'a' && c <= 'z'; }
constexpr char lower_case(char c) { return is_upper(c) ? static_cast<char>(c - 'A' + 'a') : c; }
constexpr char upper_case(char c) { return is_lower(c) ? static_cast<char>(c - 'a' + 'A') : c; }

std::string lower_case(std::string_view text);
bool equal_ignoring_case(std::string_view a, std::string_view b);

/// White space here includes the no-break space and the byte-order mark, which come with pasted text.
std::string_view trim(std::string_view text);
/// Takes the first word off `text`. It is empty when no word is left.
std::string_view take_word(std::string_view& text);
std::vector<std::string_view> split_words(std::string_view text);
/// Keeps empty parts.
std::vector<std::string_view> split(std::string_view text, char separator);

/// The whole of `text` as a decimal number with an optional sign.
std::optional<std::int64_t> read_integer(std::string_view text);

/// With all its bytes in UTF-8.
std::string_view first_character(std::string_view text);

/// Users' text for a message: in quotes, cut short if long, and free of control characters.
std::string quote(std::string_view text);

}  // namespace gambeta
