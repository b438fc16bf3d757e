#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "messages/message.hpp"

// The INI syntax of a variant file.
namespace gambeta::royal {

struct Setting {
  int line;
  std::string key;
  std::string value;
};

/// What is wrong, or doubtful, at one place of a file.
struct Finding {
  int line;
  std::string key;  ///< Empty if it concerns the line as a whole.
  Message cause;
};

struct Section {
  int line = 0;
  std::string name = {};  ///< Empty for what stands before the first heading.
  std::optional<std::string> parent = {};
  std::vector<Setting> settings = {};
  /// It comes from a saved game, which opens even if a file would now be refused.
  bool is_saved = false;
  /// The first line that could not be read.
  std::optional<Finding> fault = {};
};

std::vector<Section> read_sections(std::string_view text);

}  // namespace gambeta::royal
