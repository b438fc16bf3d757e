#pragma once

#include <array>
#include <string_view>

namespace gambeta::records {

/// The sign of each annotation glyph that has one, by its number. The first six are written as signs too.
inline constexpr std::array<std::string_view, 20> mark_signs{"",  "!", "?", "!!", "??", "!?", "?!",  "",    "",   "",
                                                             "=", "",  "",  "",   "+=", "=+", "+/-", "-/+", "+-", "-+"};

struct Sign {
  std::string_view text;
  int glyph;
};

/// Other spellings in ASCII, as books and databases have them.
inline constexpr auto other_signs = std::to_array<Sign>({{"==", 10},
                                                         {"~", 13},
                                                         {"+/=", 14},
                                                         {"=/+", 15},
                                                         {"-/=", 15},
                                                         {"+--", 20},
                                                         {"++--", 20},
                                                         {"--++", 21},
                                                         {"=~", 44},
                                                         {"~=", 44},
                                                         {"=/~", 44},
                                                         {"RR", 145},
                                                         {"TN", 146}});
inline constexpr int novelty_glyph = 146;

}  // namespace gambeta::records
