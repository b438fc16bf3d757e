#include "variants/board/option.hpp"

#include <fmt/ranges.h>

#include <algorithm>

#include "variants/board/input_error.hpp"
#include "variants/board/text.hpp"

namespace gambeta {
namespace {

[[noreturn]] void refuse(const OptionSpec& option, std::string_view text, const Message& expected) {
  throw InputError(Message("option.bad_value", quote(text), option.name, expected));
}

std::string normalise_check(const OptionSpec& option, std::string_view text) {
  const std::string word = lower_case(text);
  if (word == "true" || word == "on" || word == "yes" || word == "1") return "true";
  if (word == "false" || word == "off" || word == "no" || word == "0") return "false";
  refuse(option, text, Message("option.true_or_false"));
}

std::string normalise_spin(const OptionSpec& option, std::string_view text) {
  // Some GUIs write whole numbers as 16.0. More zeros than two could be a thousands group.
  const std::size_t fraction = text.ends_with(".0") ? 2 : text.ends_with(".00") ? 3 : 0;
  const auto number = read_integer(text.substr(0, text.size() - fraction));
  if (!number || *number < option.min || *number > option.max) {
    refuse(option, text, Message("option.whole_number", option.min, option.max));
  }
  return std::to_string(*number);
}

std::string normalise_combo(const OptionSpec& option, std::string_view text) {
  for (const std::string& choice : option.choices) {
    if (equal_ignoring_case(choice, text)) return choice;
  }
  refuse(option, text, Message("option.one_of", fmt::join(option.choices, ", ")));
}

std::string normalise_letters(const OptionSpec& option, std::string_view text) {
  const std::string given = lower_case(text);
  std::string letters = option.default_value;
  std::erase_if(letters, [&](char letter) { return given.find(lower_case(letter)) == std::string::npos; });
  if (letters.empty() || given.find_first_not_of(lower_case(option.default_value) + ", ") != std::string::npos) {
    refuse(option, text, Message("option.letters", option.default_value));
  }
  return letters;
}

}  // namespace

std::string OptionSpec::normalise(std::string_view text) const {
  text = trim(text);
  if (text.size() >= 2 && (text[0] == '"' || text[0] == '\'') && text.back() == text[0]) {
    text = trim(text.substr(1, text.size() - 2));
  }
  switch (type) {
    case Type::check: return normalise_check(*this, text);
    case Type::spin: return normalise_spin(*this, text);
    case Type::combo: return normalise_combo(*this, text);
    case Type::letters: return normalise_letters(*this, text);
    case Type::text: return text == "<empty>" ? "" : std::string(text);
    case Type::button: break;
  }
  return "";
}

}  // namespace gambeta
