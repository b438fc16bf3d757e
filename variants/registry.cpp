#include "variants/registry.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "variants/board/input_error.hpp"
#include "variants/board/text.hpp"
#include "variants/football/variants.hpp"
#include "variants/royal/definition/variant_file.hpp"

namespace gambeta {

OptionValues rules_among(const OptionValues& options, const Variant& variant) {
  OptionValues rules;
  for (const OptionSpec& rule : variant.rule_options) {
    const auto given = options.find(rule.name);
    rules[rule.name] = given == options.end() ? rule.default_value : rule.normalise(given->second);
  }
  if (const auto given = options.find(chess960_option);
      given != options.end() && given->second == "true" && variant.castling_steps > 0) {
    rules.insert(*given);
  }
  return rules;
}

const std::vector<const Variant*>& all_variants() {
  static const std::array owners{games::main_variant("bulldog"), games::main_variant("bulldog10"),
                                 football::football_variant(),   football::football8_variant(),
                                 games::main_variant("chess"),   games::main_variant("witch")};
  static const std::vector<const Variant*> variants = [] {
    std::vector<const Variant*> found;
    for (const auto& owner : owners) found.push_back(owner.get());
    return found;
  }();
  return variants;
}

std::vector<const Variant*> all_variants_and(const DefinedVariants& defined) {
  std::vector<const Variant*> variants = all_variants();
  for (const auto& variant : defined) variants.push_back(variant.get());
  return variants;
}

std::vector<std::string> variant_names(const DefinedVariants& defined) {
  std::vector<std::string> names;
  for (const Variant* variant : all_variants_and(defined)) names.push_back(variant->name);
  for (const games::CatalogueEntry& entry : games::catalogue_entries()) {
    if (std::ranges::count(names, entry.name) == 0) names.push_back(entry.name);
  }
  return names;
}

const Variant& find_variant(std::string_view name, const DefinedVariants& defined) {
  name = trim(name);
  const std::vector<const Variant*> variants = all_variants_and(defined);
  // One game's title may be another's name.
  for (const auto label : {&Variant::name, &Variant::title}) {
    for (const Variant* variant : variants) {
      if (equal_ignoring_case(name, variant->*label)) return *variant;
    }
  }
  if (const Variant* const known = games::catalogue_variant(name)) {
    // A file's game of that name takes its place.
    const auto own = std::ranges::find(variants, known->name, &Variant::name);
    return own == variants.end() ? *known : **own;
  }
  std::vector<std::string_view> names(variants.size());
  std::ranges::transform(variants, names.begin(), &Variant::name);
  throw InputError(Message("option.unknown_variant", quote(name), fmt::join(names, ", ")));
}

std::shared_ptr<const Variant> variant_defined_by(std::string_view definition) {
  thread_local std::string last_text;
  thread_local std::shared_ptr<const Variant> last;
  if (!last || definition != last_text) {
    last = read_definition(definition);
    last_text = definition;
  }
  return last;
}

std::unique_ptr<AnyGame> new_game(const Variant& variant, std::string_view fen, const OptionValues& options,
                                  std::vector<Message>* warnings) {
  const OptionValues rules = rules_among(options, variant);
  std::vector<Message> ignored;
  try {
    return variant.factory(variant, fen.empty() ? variant.start_fen : fen, rules, warnings ? *warnings : ignored);
  } catch (const InputError& error) {
    throw InputError(Message("fen.bad", quote(fen), variant.name, error.message()));
  }
}

}  // namespace gambeta
