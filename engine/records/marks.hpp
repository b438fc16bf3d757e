#pragma once

#include <array>
#include <string_view>

namespace gambeta::records {

/// The sign of each annotation glyph that has one, by its number. The first six are written as signs too.
inline constexpr std::array<std::string_view, 20> mark_signs{"",  "!", "?", "!!", "??", "!?", "?!",  "",    "",   "",
                                                             "=", "",  "",  "",   "+=", "=+", "+/-", "-/+", "+-", "-+"};

}  // namespace gambeta::records
