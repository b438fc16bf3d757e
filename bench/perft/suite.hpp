#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "engine/core/options.hpp"

// Files of known move counts, with lines such as "FEN ;D1 20 ;D2 400".
namespace gambeta::perft {

struct Count {
  int depth = 0;
  std::uint64_t nodes = 0;
};

struct SuiteEntry {
  std::string fen;
  std::vector<Count> counts;
};

/// Nothing for a blank line or a `#` comment. Throws InputError.
std::optional<SuiteEntry> read_suite_line(std::string_view line);

/// What a file name such as "football.SideShots=false.epd" says. A name that starts with no variant's says nothing.
/// Throws InputError for a bad option.
Options options_in_name(std::string_view path);

}  // namespace gambeta::perft
