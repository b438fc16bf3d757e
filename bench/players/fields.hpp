#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

// Settings written as fastchess writes them: "name=old option.'Skill Level'=5". Everything here throws InputError.
namespace gambeta::selfplay {

struct Field {
  std::string key;
  std::string value;

  std::int64_t integer(std::int64_t min, std::int64_t max) const;
  double decimal(double min, double max) const;
  /// Refuses the key; `expected` lists the right ones, with spaces between.
  [[noreturn]] void refuse(std::string_view expected) const;
};

/// Words of the form KEY=VALUE. Either kind of quotation mark keeps spaces within a word.
std::vector<Field> read_fields(std::string_view text);

}  // namespace gambeta::selfplay
