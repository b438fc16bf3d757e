#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <string_view>

namespace gambeta {

enum class Language : std::uint8_t { english, spanish };

inline constexpr std::array<Language, 2> all_languages{Language::english, Language::spanish};

/// Also the name of its folder in catalogues/.
constexpr std::string_view language_tag(Language language) { return language == Language::english ? "en" : "es"; }

/// A language's texts by their codes. In its files a line is `code = text`, or a comment that starts with `#`.
/// `{0}` in a text stands for the first argument. `{0:the}` asks for that argument's form `the`, which is the entry
/// `code:the` if the language has one, so that each language can have the articles and genders that it needs.
using Catalogue = std::map<std::string_view, std::string_view>;

const Catalogue& catalogue(Language language);

}  // namespace gambeta
