#include "variants/games/built_in.hpp"

#include <algorithm>
#include <map>
#include <mutex>

#include "variants/board/text.hpp"
#include "variants/royal/definition/keys.hpp"
#include "variants/royal/definition/statement.hpp"
#include "variants/royal/definition/variant.hpp"

namespace gambeta::games {
namespace {

using royal::Section;

constexpr std::string_view main_text =
#include "embedded/built_in.ini.inc"
    ;
constexpr std::string_view catalogue_text =
#include "embedded/catalogue.ini.inc"
    ;

const std::vector<Section>& main_sections() {
  static const std::vector<Section> sections = royal::read_sections(main_text);
  return sections;
}

const std::vector<Section>& catalogue_sections() {
  static const std::vector<Section> sections = royal::read_sections(catalogue_text);
  return sections;
}

const Section* find_section(const std::vector<Section>& sections, std::string_view name) {
  const auto found = std::ranges::find(sections, name, &Section::name);
  return found == sections.end() ? nullptr : &*found;
}

/// What a game of built_in.ini has beyond its keys.
struct Extras {
  std::string_view name;
  /// The order of the kinds, which the files of tables, networks and training games go by.
  std::string_view order;
  Odds odds;
  std::vector<std::string> bench_fens;
};

const std::vector<Extras>& all_extras() {
  static const std::vector<Extras> extras{
      {"bulldog",
       "pnbrqkgaj",
       {209, 240},
       {"r2bkqb2r/gpp2pp1pg/2jnp1n3/3p1a1p2/3PP5/2NA1PN3/GPP3PPPG/R2BQKB1JR w KQkq - 0 8 Pp",
        "2r1k4r/1pg2ap1pg/p2n1p4/3Pj2p2/1P2A1N3/2G2P3P/P5PP1G/3R1KB2R b - - 2 24 Pn",
        "10/2k3r3/1p1a2p3/p4p2p1/P2J1P4/1P2G1P1P1/5K4/3R6 w - - 4 52 Rk"}},
      {"bulldog10",
       "pnbrqkgaj",
       {357, 287},
       {"r2bkqb2r/gpp2pp1pg/2jn2n3/4pa4/3p3p2/3PP5/3A1P4/3N2N3/GPP3PPPG/R2BQKB1JR w KQkq - 0 8 Pp",
        "10/2k3r3/3a2p3/1p6p1/p4p4/P2J1P4/1P2G3P1/6P3/5K4/3R6 w - - 4 52 Rk"}},
      {"chess",
       "pnbrqk",
       {111, 131},
       {"r1bq1rk1/pp2bppp/2n1pn2/3p4/2PP4/2N2N2/PP2BPPP/R1BQ1RK1 w - - 2 9",
        "8/2k3r1/1p2p1p1/p4p2/P4P2/1P2P1P1/5K2/3R4 w - - 4 42"}},
      {"witch", "", {95, 222}, {"r2bkqb2r/pgp2pp1pp/1pn1p1nw2/3p3p2/3PP5/2NW1PN3/PPP3PPPP/R2BQKB1GR w KQkq - 0 8"}}};
  return extras;
}

std::vector<RuleNote> state_main_rules(const Variant& game, const OptionValues& rules) {
  const RuleNote draws{Message("rule.draws"), 'k'};
  if (game.is_standard) return {{Message("rule.chess"), 'K'}, draws};
  if (game.piece('W') != nullptr) {
    return {{Message("rule.witch_game"), 'K'},
            {Message("rule.guard"), 'G'},
            {Message("rule.witch"), 'W'},
            {Message("rule.transparency"), 'R'},
            royal::state_promotions(game.pieces, "QRBNGW"),
            draws};
  }
  std::vector<RuleNote> notes{{Message("rule.bulldog"), 'K'},
                              {Message("rule.guard"), 'G'},
                              {Message("rule.angel"), 'A'},
                              {Message("rule.shield"), 'R'},
                              {Message("rule.joker"), 'J'},
                              royal::state_promotions(game.pieces, rules.find(royal::promotions_option)->second)};
  if (game.ranks == 10) notes.push_back({Message("rule.long_steps"), 'P'});
  if (rules.find(royal::over_protection_option)->second == "true")
    notes.push_back({Message("rule.over_protection"), 'a'});
  notes.push_back(draws);
  return notes;
}

std::shared_ptr<Variant> compile(const royal::Definition& definition, std::string_view family) {
  std::vector<royal::Finding> warnings;
  std::shared_ptr<Variant> variant = royal::make_variant(definition, {}, warnings);
  variant->family = family;
  variant->definition.clear();
  variant->rules_text.clear();
  return variant;
}

std::string bare(std::string_view name) {
  std::string letters = lower_case(name);
  std::erase_if(letters, [](char c) { return !is_lower(c) && !is_digit(c); });
  return letters;
}

/// As Lichess, PGN files and other programs write them.
constexpr auto other_spellings =
    std::to_array<std::pair<std::string_view, std::string_view>>({{"fischerrandom", "fischerandom"},
                                                                  {"fischerrandomchess", "fischerandom"},
                                                                  {"frc", "fischerandom"},
                                                                  {"960", "fischerandom"},
                                                                  {"koth", "kingofthehill"},
                                                                  {"threecheckchess", "3check"},
                                                                  {"hordechess", "horde"},
                                                                  {"racing", "racingkings"},
                                                                  {"capablancarandom", "caparandom"},
                                                                  {"gardnerchess", "gardner"},
                                                                  {"loserschess", "losers"}});

}  // namespace

std::optional<royal::Definition> definition_of(std::string_view name) {
  const Section* section = find_section(main_sections(), name);
  if (section == nullptr) section = find_section(catalogue_sections(), name);
  if (section == nullptr) return std::nullopt;
  royal::Definition parent;
  if (section->parent) parent = definition_of(*section->parent).value();
  return royal::apply_keys(parent, *section);
}

std::shared_ptr<const Variant> main_variant(std::string_view name) {
  const Extras& extras = *std::ranges::find(all_extras(), name, &Extras::name);
  royal::Definition definition = definition_of(name).value();
  definition.order = extras.order;
  const std::shared_ptr<Variant> variant = compile(definition, "bulldog");
  variant->is_standard = name == "chess";
  variant->weights.odds = extras.odds;
  variant->bench_fens.insert(variant->bench_fens.end(), extras.bench_fens.begin(), extras.bench_fens.end());
  variant->statement = [&game = *variant](const OptionValues& rules) { return state_main_rules(game, rules); };
  if (variant->piece('A') != nullptr) {
    variant->rule_options = {{std::string(royal::promotions_option), OptionSpec::Type::letters, variant->promotions,
                              "The kinds that a pawn may become"},
                             {std::string(royal::over_protection_option), OptionSpec::Type::check, "true",
                              "An invulnerable king and angel draw the game"}};
    const auto rename = [](std::string_view& term) {
      term = term == "shields" ? "angel shield" : term == "imitation" ? "joker mimicry" : term;
    };
    for (WeightGroup& group : variant->weights.groups) rename(group.term);
    for (network::Inputs::Part& part : variant->inputs.parts) rename(part.term);
  }
  return variant;
}

const std::vector<CatalogueEntry>& catalogue_entries() {
  static const std::vector<CatalogueEntry> entries = [] {
    std::vector<CatalogueEntry> found;
    for (const Section& section : catalogue_sections()) {
      found.push_back({section.name, std::ranges::find(section.settings, "title", &royal::Setting::key)->value});
    }
    return found;
  }();
  return entries;
}

const Variant* catalogue_variant(std::string_view name) {
  std::string wanted = bare(name);
  for (const auto& [spelling, usual] : other_spellings) {
    if (wanted == spelling) wanted = usual;
  }
  const auto entry = std::ranges::find_if(catalogue_entries(), [&](const CatalogueEntry& known) {
    return wanted == bare(known.name) || wanted == bare(known.title);
  });
  if (entry == catalogue_entries().end()) return nullptr;
  static std::mutex mutex;
  static std::map<std::string, std::shared_ptr<const Variant>> compiled;
  const std::lock_guard lock(mutex);
  std::shared_ptr<const Variant>& variant = compiled[entry->name];
  if (!variant) variant = compile(definition_of(entry->name).value(), "catalogue");
  return variant.get();
}

}  // namespace gambeta::games
