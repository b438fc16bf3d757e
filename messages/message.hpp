#pragma once

#include <fmt/format.h>

#include <string>
#include <string_view>
#include <vector>

#include <fmt/ranges.h>
#include "messages/catalogue.hpp"

namespace gambeta {

/// A reader's language, and the one whose letters name the pieces.
struct Speech {
  constexpr Speech(Language both = Language::english) : Speech(both, both) {}  // NOLINT(*-explicit-*)
  constexpr Speech(Language of_words, Language of_letters) : words(of_words), letters(of_letters) {}

  Language words;
  Language letters;
};

/// Something to tell a person: a code of the catalogues and its arguments. Code that must know what happened reads the
/// code, never the text.
class Message {
 public:
  /// An argument is another message, or anything that {fmt} prints.
  template <class... Arguments>
  explicit Message(std::string_view code, const Arguments&... arguments)
      : code_(code), arguments_{as_argument(arguments)...} {}

  /// Text that is the same in every language, such as a square or what a user typed. It has no code.
  static Message literal(std::string text);

  /// The parts joined two at a time by a code with two slots, such as `list.comma`.
  static Message joined(std::string_view code, const std::vector<Message>& parts);

  const std::string& code() const { return code_; }
  const std::vector<Message>& arguments() const { return arguments_; }
  std::string text(Speech speech = {}) const { return text_in_form(speech, {}); }

  bool operator==(const Message&) const = default;

 private:
  static Message as_argument(const Message& message) { return message; }
  template <class T>
  static Message as_argument(const T& value) {
    return literal(fmt::to_string(value));
  }
  std::string text_in_form(Speech speech, std::string_view form) const;

  std::string code_;
  std::vector<Message> arguments_;
  std::string literal_;
};

}  // namespace gambeta

/// Prints the English text.
template <>
struct fmt::formatter<gambeta::Message> : formatter<string_view> {
  auto format(const gambeta::Message& message, format_context& context) const {
    return formatter<string_view>::format(message.text(), context);
  }
};
