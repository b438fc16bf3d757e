#include <algorithm>
#include <catch2/catch.hpp>
#include <filesystem>
#include <set>

#include "messages/message.hpp"
#include "tests/support/files.hpp"
#include "variants/board/text.hpp"

namespace gambeta::test {
namespace {

using Codes = std::set<std::string, std::less<>>;

std::string_view area_of(std::string_view code) { return code.substr(0, code.find('.') + 1); }
std::string_view without_form(std::string_view code) { return code.substr(0, code.find(':')); }

std::set<char> slots_of(std::string_view text) {
  std::set<char> slots;
  for (std::size_t at = 0; at + 1 < text.size(); ++at) {
    if (text[at] == '{' && is_digit(text[at + 1])) slots.insert(text[at + 1]);
  }
  return slots;
}

struct Uses {
  Codes codes;
  /// Such as "piece." where the source adds a name to it.
  Codes prefixes;
};

/// A string is a code if it opens a Message, or if it has the shape and the area of one.
void scan(std::string_view source, const Codes& areas, Uses& uses) {
  for (std::size_t open = source.find('"'); open != std::string_view::npos; open = source.find('"', open + 1)) {
    const std::size_t end = source.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789_.-", open + 1);
    const std::string_view word = source.substr(open + 1, end - open - 1);
    const bool opens_message = source.substr(0, open).ends_with("Message(") && !word.empty();
    if (end == std::string_view::npos || !(opens_message || areas.contains(area_of(word)))) continue;
    if (source[end] == '{' || (source[end] == '"' && (word.ends_with('.') || word.ends_with('_')))) {
      uses.prefixes.emplace(word);
    } else if (source[end] == '"') {
      uses.codes.emplace(word);
    }
  }
}

Uses uses_in_source() {
  Codes areas;
  for (const auto& [code, text] : catalogue(Language::english)) areas.emplace(area_of(code));
  Uses uses;
  for (const char* folder : {"../messages", "../variants", "../search", "../engine", "../bench"}) {
    for (const auto& entry : std::filesystem::recursive_directory_iterator(test_path(folder))) {
      if (entry.path().string().ends_with("pp")) scan(read_file(entry.path().string()), areas, uses);
    }
  }
  return uses;
}

}  // namespace

TEST_CASE("every message is in both languages, with the same slots") {
  const Catalogue& english = catalogue(Language::english);
  const Catalogue& spanish = catalogue(Language::spanish);
  for (const auto& [code, text] : english) {
    INFO(code);
    CHECK(spanish.contains(without_form(code)));
  }
  for (const auto& [code, text] : spanish) {
    INFO(code);
    REQUIRE(english.contains(without_form(code)));
    CHECK(slots_of(text) == slots_of(english.at(without_form(code))));
  }
}

TEST_CASE("the source and the catalogues have the same codes") {
  const Uses uses = uses_in_source();
  for (const std::string& code : uses.codes) {
    INFO(code << " is in no catalogue");
    CHECK(catalogue(Language::english).contains(code));
  }
  for (const auto& entry : catalogue(Language::english)) {
    const std::string_view code = without_form(entry.first);
    INFO(code << " is never used");
    CHECK((uses.codes.contains(code) ||
           std::ranges::any_of(uses.prefixes, [&](const std::string& prefix) { return code.starts_with(prefix); })));
  }
}

TEST_CASE("a message takes the forms of its arguments, and users' text stays text") {
  const Message shielded("move.shielded", Message("phrase.piece_on", Message("piece.rook"), "d5"),
                         Message("phrase.piece_on", Message("piece.angel"), "{0}"));
  CHECK(shielded.text() == "the rook on d5 is shielded by the angel on {0}");
  CHECK(shielded.text(Language::spanish) == "la torre de d5 está bajo el escudo del ángel de {0}");
}

}  // namespace gambeta::test
