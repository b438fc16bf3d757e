#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <string>
#include <string_view>
#include <vector>

namespace gambeta {

/// A named setting with its legal values, in UCI's terms. Rule options and engine options are both described so.
struct OptionSpec {
  enum class Type : std::uint8_t {
    check,
    spin,
    combo,
    letters,  ///< A non-empty subset of the default's letters.
    text,
    button,
  };

  std::string name;
  Type type = Type::text;
  std::string default_value;
  std::string help;
  std::int64_t min = 0;
  std::int64_t max = 0;
  std::vector<std::string> choices = {};

  /// The one spelling of the value that `text` means. Throws InputError.
  std::string normalise(std::string_view text) const;
};

/// Normalised values by the options' exact names.
using OptionValues = std::map<std::string, std::string, std::less<>>;

}  // namespace gambeta
