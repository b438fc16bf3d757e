#pragma once

#include <string>
#include <string_view>

// A defined game's PGN carries its definition in one tag: `|` stands between the lines, and `%7C` and `%25` for a `|`
// or `%` within them.
namespace gambeta::records {

inline constexpr std::string_view definition_tag = "VariantDefinition";

std::string definition_as_tag(std::string_view definition);
std::string definition_from_tag(std::string_view value);

}  // namespace gambeta::records
