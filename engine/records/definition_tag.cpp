#include "engine/records/definition_tag.hpp"

#include "variants/board/text.hpp"

namespace gambeta::records {

std::string definition_as_tag(std::string_view definition) {
  std::string value;
  for (const char c : trim(definition)) value += c == '%' ? "%25" : c == '|' ? "%7C" : c == '\n' ? "|" : std::string{c};
  return value;
}

std::string definition_from_tag(std::string_view value) {
  std::string definition;
  while (!value.empty()) {
    const bool is_bar = value.starts_with("%7C");
    definition += is_bar ? '|' : value.front() == '|' ? '\n' : value.front();
    value.remove_prefix(is_bar || value.starts_with("%25") ? 3 : 1);
  }
  return definition + '\n';
}

}  // namespace gambeta::records
