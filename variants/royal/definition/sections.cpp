#include "variants/royal/definition/sections.hpp"

#include <algorithm>

#include "variants/board/text.hpp"

namespace gambeta::royal {
namespace {

constexpr std::size_t longest_game_name = 40;

/// A comment may also follow a value, after white space.
std::string_view without_comment(std::string_view text) {
  for (std::size_t at = 0; at < text.size(); ++at) {
    if ((text[at] == '#' || text[at] == ';') && (at == 0 || text[at - 1] == ' ' || text[at - 1] == '\t')) {
      return trim(text.substr(0, at));
    }
  }
  return trim(text);
}

bool is_game_name(std::string_view name) {
  return !name.empty() && name.size() <= longest_game_name && name.front() != '-' && name.front() != '.' &&
         std::ranges::all_of(name, [](char c) { return is_digit(c) || is_lower(c) || c == '-' || c == '_'; });
}

Section read_heading(std::string_view text, int line) {
  const bool is_closed = text.ends_with(']');
  const std::vector<std::string_view> names = split(text.substr(1, text.size() - (is_closed ? 2 : 1)), ':');
  Section section{.line = line, .name = lower_case(trim(names.front()))};
  if (names.size() > 1) section.parent = lower_case(trim(names[1]));
  if (!is_closed || names.size() > 2) {
    section.fault = {line, "", Message("definition.heading", quote(text))};
  } else if (!is_game_name(section.name)) {
    section.fault = {line, "", Message("definition.name", quote(section.name), longest_game_name)};
  }
  return section;
}

}  // namespace

std::vector<Section> read_sections(std::string_view text) {
  std::vector<Section> sections;
  for (int line = 1; !text.empty(); ++line) {
    const std::size_t end = std::min(text.find_first_of("\r\n"), text.size());
    const std::string_view whole = trim(text.substr(0, end));
    text.remove_prefix(std::min(end + (text.substr(end).starts_with("\r\n") ? 2 : 1), text.size()));
    const std::string_view content = without_comment(whole);
    if (content.empty()) continue;
    if (content.starts_with('[')) {
      sections.push_back(read_heading(content, line));
      continue;
    }
    if (sections.empty()) {
      sections.push_back({.line = line, .fault = {{line, "", Message("definition.no_heading", quote(content))}}});
    }
    Section& section = sections.back();
    const std::size_t equals = content.find('=');
    if (equals == std::string_view::npos || equals == 0) {
      if (!section.fault) section.fault = {line, "", Message("definition.no_equals", quote(content))};
      continue;
    }
    const std::string_view key = trim(content.substr(0, equals));
    // A title is free text, in which # and ; are themselves.
    const std::string_view value = (equal_ignoring_case(key, "title") ? whole : content).substr(equals + 1);
    section.settings.push_back({line, std::string(key), std::string(trim(value))});
  }
  return sections;
}

}  // namespace gambeta::royal
