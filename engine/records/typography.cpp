#include "engine/records/typography.hpp"

#include <algorithm>
#include <utility>
#include "variants/board/text.hpp"

namespace gambeta::records {
namespace {

// clang-format off
constexpr std::pair<std::string_view, std::string_view> replacements[] = {
    // Spaces, line separators, and characters that show as nothing.
    {"\u00A0", " "}, {"\u2002", " "}, {"\u2003", " "}, {"\u2007", " "}, {"\u2009", " "}, {"\u200A", " "},
    {"\u202F", " "}, {"\u3000", " "}, {"\u2028", " "}, {"\u2029", " "}, {"\u2022", " "}, {"\uFEFF", ""},
    {"\u00AD", ""}, {"\u200B", ""}, {"\u200E", ""}, {"\u200F", ""}, {"\u2060", ""}, {"\uFE0E", ""}, {"\uFE0F", ""},
    // Quotation marks and Markdown's bold.
    {"\"", " "}, {"“", " "}, {"”", " "}, {"**", " "},
    // Dashes.
    {"\u2010", "-"}, {"\u2011", "-"}, {"\u2012", "-"}, {"\u2013", "-"}, {"\u2014", "-"}, {"\u2015", "-"},
    {"\u2212", "-"}, {"->", "-"},
    // Signs within moves and results.
    {"…", "..."}, {"×", "x"}, {"†", "+"}, {"‡", "#"}, {"½", "1/2"}, {"‼", "!!"}, {"⁇", "??"}, {"⁉", "!?"}, {"⁈", "?!"},
    // Judgements of a position, as annotation glyphs.
    {"□", " $7 "}, {"∞/=", " $44 "}, {"∞", " $13 "}, {"⩲", " $14 "}, {"⩱", " $15 "}, {"±", " $16 "}, {"∓", " $17 "},
    {"⨀", " $22 "}, {"⊙", " $22 "}, {"○", " $26 "}, {"⟳", " $32 "}, {"↻", " $32 "}, {"↑", " $36 "}, {"→", " $40 "},
    {"=/∞", " $44 "}, {"=∞", " $44 "}, {"⯹", " $44 "}, {"⇆", " $132 "}, {"⇄", " $132 "},
    {"⨁", " $138 "}, {"⊕", " $138 "}, {"Δ", " $140 "}, {"∆", " $140 "}, {"△", " $140 "}, {"∇", " $141 "},
    {"⌓", " $142 "}, {"≥", " $142 "}, {"≤", " $143 "},
};
// clang-format on

}  // namespace

std::string plain_text(std::string_view text) {
  std::string plain;
  plain.reserve(text.size());
  while (!text.empty()) {
    const auto byte = static_cast<unsigned char>(text[0]);
    const auto* found = byte < 0x80 && byte != '"' && byte != '*' && byte != '=' && byte != '-'
                            ? std::end(replacements)
                            : std::find_if(std::begin(replacements), std::end(replacements),
                                           [&](const auto& pair) { return text.starts_with(pair.first); });
    if (found != std::end(replacements)) {
      text.remove_prefix(found->first.size());
      // Between two squares an arrow is no glyph.
      const bool joins = found->first == "→" && !plain.empty() && is_digit(plain.back()) && !text.empty() &&
                         is_lower(lower_case(text[0]));
      plain += joins ? "-" : found->second;
    } else {
      plain += byte < ' ' ? ' ' : text[0];
      text.remove_prefix(1);
    }
  }
  return plain;
}

}  // namespace gambeta::records
