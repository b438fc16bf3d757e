#include "variants/royal/definition/variant_file.hpp"

#include <algorithm>
#include <map>

#include "variants/board/input_error.hpp"
#include "variants/board/text.hpp"
#include "variants/games/built_in.hpp"
#include "variants/registry.hpp"
#include "variants/royal/definition/keys.hpp"
#include "variants/royal/definition/variant.hpp"

namespace gambeta {
namespace {

using royal::Definition;
using royal::Finding;
using royal::Section;

/// A game that was refused has no definition.
using Parents = std::map<std::string, std::optional<Definition>>;

Definition parent_of(const Section& section, const Parents& earlier) {
  if (!section.parent) return {};
  const auto own = earlier.find(*section.parent);
  const std::optional<Definition> parent = own == earlier.end() ? games::definition_of(*section.parent) : own->second;
  if (parent) return *parent;
  throw Finding{
      section.line, "",
      Message(own == earlier.end() ? "definition.unknown_parent" : "definition.bad_parent", quote(*section.parent))};
}

/// XBoard calls chess "normal", and PGN "standard".
bool is_taken(std::string_view name) {
  return name == "normal" || name == "standard" || std::ranges::count(all_variants(), name, &Variant::name) > 0;
}

VariantFile::Problem problem(const Section& section, const Finding& finding, bool is_fatal) {
  const Message cause =
      finding.key.empty() ? finding.cause : Message("definition.at_key", quote(finding.key), finding.cause);
  const Message message = section.name.empty()
                              ? Message("definition.at_line", finding.line, cause)
                              : Message("definition.in_game", finding.line, quote(section.name), cause);
  return {section.name, finding.line, message, is_fatal};
}

VariantFile read_games(std::string_view text, bool is_saved) {
  if (text.size() > max_variant_file_bytes) throw InputError(Message("definition.too_large", max_variant_file_bytes));
  std::vector<Section> sections = royal::read_sections(text);
  if (sections.size() > max_games_in_a_file)
    throw InputError(Message("definition.too_many_games", max_games_in_a_file));

  VariantFile file;
  Parents parents;
  std::map<std::string, int> first_lines;
  for (Section& section : sections) {
    section.is_saved = is_saved;
    std::vector<Finding> warnings;
    const int first_line = first_lines.emplace(section.name, section.line).first->second;
    const bool is_new = first_line == section.line && !is_taken(section.name);
    try {
      if (section.fault) throw Finding(*section.fault);
      if (is_taken(section.name)) throw Finding{section.line, "", Message("definition.built_in")};
      if (!is_new) throw Finding{section.line, "", Message("definition.repeated_game", first_line)};
      const Definition definition = royal::apply_keys(parent_of(section, parents), section);
      // A parent may be a mere template, which cannot be played but from which other games can start.
      parents[section.name] = definition;
      royal::check_regions(definition, section, warnings);
      file.variants.push_back(royal::make_variant(definition, section, warnings));
      for (const Finding& warning : warnings) file.problems.push_back(problem(section, warning, false));
    } catch (const Finding& fault) {
      if (is_new) parents.try_emplace(section.name);
      file.problems.push_back(problem(section, fault, true));
    }
  }
  return file;
}

}  // namespace

VariantFile read_variant_file(std::string_view text) { return read_games(text, false); }

std::shared_ptr<const Variant> read_definition(std::string_view text) {
  const VariantFile file = read_games(text, true);
  const auto fault = std::ranges::find_if(file.problems, &VariantFile::Problem::is_fatal);
  if (fault != file.problems.end()) throw InputError(fault->message);
  if (file.variants.empty()) throw InputError(Message("definition.no_game"));
  return file.variants.back();
}

}  // namespace gambeta
