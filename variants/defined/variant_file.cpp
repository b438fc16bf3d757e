#include "variants/defined/variant_file.hpp"

#include <algorithm>
#include <map>

#include "variants/board/input_error.hpp"
#include "variants/board/text.hpp"
#include "variants/defined/keys.hpp"
#include "variants/defined/variant.hpp"
#include "variants/registry.hpp"

namespace gambeta {
namespace {

using defined::Definition;
using defined::Finding;
using defined::Section;

constexpr std::string_view parents_text =
#include "embedded/parents.ini.inc"
    ;
constexpr std::string_view witch_weights =
#include "embedded/weights/witch.txt.inc"
    ;

/// A game that was refused has no definition.
using Parents = std::map<std::string, std::optional<Definition>>;

Definition parent_of(const Section& section, const Parents& parents) {
  if (!section.parent) return {};
  const auto parent = parents.find(*section.parent);
  if (parent == parents.end())
    throw Finding{section.line, "", Message("definition.unknown_parent", quote(*section.parent))};
  if (!parent->second) throw Finding{section.line, "", Message("definition.bad_parent", quote(*section.parent))};
  return *parent->second;
}

const Parents& built_in_parents() {
  static const Parents parents = [] {
    Parents found;
    std::vector<Finding> warnings;
    for (const Section& section : defined::read_sections(parents_text)) {
      found[section.name] = defined::apply_keys(parent_of(section, found), section, warnings);
    }
    return found;
  }();
  return parents;
}

/// XBoard calls chess "normal", and PGN "standard".
bool is_built_in(std::string_view name) {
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

}  // namespace

VariantFile read_variant_file(std::string_view text) {
  if (text.size() > max_variant_file_bytes) throw InputError(Message("definition.too_large", max_variant_file_bytes));
  const std::vector<Section> sections = defined::read_sections(text);
  if (sections.size() > max_games_in_a_file)
    throw InputError(Message("definition.too_many_games", max_games_in_a_file));

  VariantFile file;
  Parents parents = built_in_parents();
  std::map<std::string, int> first_lines;
  for (const Section& section : sections) {
    std::vector<Finding> warnings;
    const int first_line = first_lines.emplace(section.name, section.line).first->second;
    const bool is_new = first_line == section.line && !is_built_in(section.name);
    try {
      if (section.fault) throw Finding(*section.fault);
      if (is_built_in(section.name)) throw Finding{section.line, "", Message("definition.built_in")};
      if (!is_new) throw Finding{section.line, "", Message("definition.repeated_game", first_line)};
      Definition definition = defined::apply_keys(parent_of(section, parents), section, warnings);
      // A parent may be a mere template, which cannot be played but from which other games can start.
      parents[section.name] = definition;
      file.variants.push_back(defined::make_variant(definition, section, warnings));
      for (const Finding& warning : warnings) file.problems.push_back(problem(section, warning, false));
    } catch (const Finding& fault) {
      if (is_new) parents.try_emplace(section.name);
      file.problems.push_back(problem(section, fault, true));
    }
  }
  return file;
}

std::shared_ptr<const Variant> read_definition(std::string_view text) {
  const VariantFile file = read_variant_file(text);
  const auto fault = std::ranges::find_if(file.problems, &VariantFile::Problem::is_fatal);
  if (fault != file.problems.end()) throw InputError(fault->message);
  if (file.variants.empty()) throw InputError(Message("definition.no_game"));
  return file.variants.back();
}

std::shared_ptr<const Variant> witch_variant() {
  std::vector<Finding> warnings;
  const std::shared_ptr<Variant> variant = defined::make_variant(*built_in_parents().at("witch"), {}, warnings);
  variant->family = "bulldog";
  variant->definition.clear();
  variant->weights = Weights::read(variant->weights.groups, witch_weights);
  variant->statement = [](const OptionValues&) {
    return std::vector<RuleNote>{{Message("rule.witch_game"), 'K'},
                                 {Message("rule.guard"), 'G'},
                                 {Message("rule.witch"), 'W'},
                                 {Message("rule.transparency"), 'R'},
                                 {Message("rule.promotions", in_piece_letters("QRBNGW")), 'Q'},
                                 {Message("rule.draws"), 'k'}};
  };
  variant->bench_fens.emplace_back("r2bkqb2r/pgp2pp1pp/1pn1p1nw2/3p3p2/3PP5/2NW1PN3/PPP3PPPP/R2BQKB1GR w KQkq - 0 8");
  return variant;
}

}  // namespace gambeta
