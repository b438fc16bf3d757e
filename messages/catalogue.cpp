#include "messages/catalogue.hpp"

#include <algorithm>
#include <utility>

namespace gambeta {
namespace {

constexpr std::pair<std::string_view, std::string_view> files[] = {
// NOLINT(*-c-arrays): CMake knows the size.
#include "embedded/catalogues.inc"
};

Catalogue read_catalogue(Language language) {
  constexpr std::string_view separator = " = ";
  Catalogue entries;
  for (auto [path, text] : files) {
    while (path.starts_with(language_tag(language)) && !text.empty()) {
      const std::string_view line = text.substr(0, text.find('\n'));
      text.remove_prefix(std::min(line.size() + 1, text.size()));
      const std::size_t middle = line.find(separator);
      if (line.starts_with('#') || middle == std::string_view::npos) continue;
      entries.emplace(line.substr(0, middle), line.substr(middle + separator.size()));
    }
  }
  return entries;
}

}  // namespace

const Catalogue& catalogue(Language language) {
  static const std::array<Catalogue, all_languages.size()> catalogues{read_catalogue(Language::english),
                                                                      read_catalogue(Language::spanish)};
  return catalogues[static_cast<std::size_t>(language)];
}

}  // namespace gambeta
