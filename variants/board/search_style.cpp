#include "variants/board/search_style.hpp"

#include <algorithm>

#include "variants/board/input_error.hpp"
#include "variants/board/text.hpp"

namespace gambeta {

const std::vector<SearchStyle::Constant>& SearchStyle::constants() {
#define GAMBETA_LIST(name, value, least, most) {#name, &SearchStyle::name, least, most},
  static const std::vector<Constant> all{GAMBETA_SEARCH_CONSTANTS(GAMBETA_LIST)};
#undef GAMBETA_LIST
  return all;
}

SearchStyle SearchStyle::with(std::string_view assignments) const {
  SearchStyle style = *this;
  for (const std::string_view assignment : split(assignments, ',')) {
    if (trim(assignment).empty()) continue;
    const std::vector<std::string_view> parts = split(assignment, '=');
    const auto constant = std::ranges::find(constants(), trim(parts.front()), &Constant::name);
    if (constant == constants().end()) {
      std::vector<std::string_view> names;
      for (const Constant& known : constants()) names.push_back(known.name);
      throw InputError(Message("network.unknown_constant", quote(trim(parts.front())), fmt::join(names, ", ")));
    }
    const auto value = read_integer(trim(parts.back()));
    if (parts.size() != 2 || !value || *value < constant->least || *value > constant->most) {
      throw InputError(Message("network.bad_constant", quote(trim(assignment)), constant->least, constant->most));
    }
    style.*constant->member = static_cast<int>(*value);
  }
  return style;
}

}  // namespace gambeta
