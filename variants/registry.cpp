#include "variants/registry.hpp"

#include <fmt/format.h>

#include "variants/board/text.hpp"
#include "variants/game_of.hpp"
#include "variants/games.hpp"

namespace gambeta {
namespace {

OptionValues rules_among(const OptionValues& options, const Variant& variant) {
  OptionValues rules;
  for (const OptionSpec& rule : variant.rule_options) {
    const auto given = options.find(rule.name);
    rules[rule.name] = given == options.end() ? rule.default_value : rule.normalise(given->second);
  }
  return rules;
}

}  // namespace

const std::vector<const Variant*>& all_variants() {
  static const std::vector<const Variant*> variants = [] {
    std::vector<const Variant*> found;
    for_each_game([&]<class G>(std::type_identity<G>) { found.push_back(&G::variant()); });
    return found;
  }();
  return variants;
}

const Variant& find_variant(std::string_view name) {
  name = trim(name);
  std::vector<std::string_view> names;
  for (const Variant* variant : all_variants()) {
    if (equal_ignoring_case(name, variant->name) || equal_ignoring_case(name, variant->title)) return *variant;
    names.push_back(variant->name);
  }
  throw InputError(fmt::format("unknown variant {}: expected one of {}", quote(name), fmt::join(names, ", ")));
}

std::unique_ptr<AnyGame> new_game(const Variant& variant, std::string_view fen, const OptionValues& options,
                                  std::vector<std::string>* warnings) {
  const OptionValues rules = rules_among(options, variant);
  std::vector<std::string> ignored;
  std::unique_ptr<AnyGame> game;
  try {
    for_each_game([&]<class G>(std::type_identity<G>) {
      if (&G::variant() != &variant) return;
      game = std::make_unique<GameOf<G>>(fen.empty() ? variant.start_fen : fen, rules, warnings ? *warnings : ignored);
    });
  } catch (const InputError& error) {
    throw InputError(fmt::format("bad FEN {} for {}: {}", quote(fen), variant.name, error.what()));
  }
  return game;
}

}  // namespace gambeta
