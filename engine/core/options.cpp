#include "engine/core/options.hpp"

#include <fmt/ranges.h>

#include <algorithm>
#include <cassert>
#include <limits>

#include "engine/book/repertoire.hpp"
#include "engine/core/files.hpp"
#include "search/searcher.hpp"
#include "variants/board/input_error.hpp"
#include "variants/board/search_style.hpp"
#include "variants/board/text.hpp"
#include "variants/registry.hpp"
#include "variants/royal/evaluation/terms.hpp"

namespace gambeta {
namespace {

using Type = OptionSpec::Type;

TableStoreMaker table_store_maker = nullptr;

OptionSpec spin(std::string_view name, std::int64_t value, std::int64_t min, std::int64_t max, std::string help) {
  return {std::string(name), Type::spin, std::to_string(value), std::move(help), min, max};
}

std::vector<OptionSpec> engine_options() {
  OptionSpec variant{std::string(option::variant), Type::combo, "chess", "The game to play"};
  variant.choices = variant_names();
  const search::Settings usual;
  return {
      variant,
      {std::string(option::variant_path), Type::text, "", "A variant file, whose games join those of UCI_Variant"},
      spin(option::hash, search::default_hash_megabytes, 1, search::max_hash_megabytes, "Table size in megabytes"),
      {std::string(option::clear_hash), Type::button, "", "Forget earlier searches"},
      spin(option::threads, usual.threads, 1, search::max_threads, "Threads that search"),
      spin(option::multi_pv, usual.lines, 1, search::max_lines, "Best lines to report"),
      {std::string(option::ponder), Type::check, "false", "Think on the opponent's time"},
      spin(option::move_overhead, usual.move_overhead.count(), 0, 5000, "Milliseconds kept back from each move"),
      spin(option::skill, usual.skill, 0, search::full_skill, "Playing strength; a beginner can beat 0"),
      spin(option::contempt, usual.contempt, 0, search::max_contempt,
           "How far it prefers a live game to a dead one, when it plays; 0 is its honest best"),
      spin(option::seed, 0, 0, std::numeric_limits<std::int32_t>::max(),
           "Fixes the mistakes of a lower skill; with 0 they differ in each game"),
      {std::string(option::switched_off), Type::text, "", "Evaluation terms and search techniques to leave out"},
      {std::string(option::search_constants), Type::text, "",
       "Other values for the search's constants, from gambeta spsa"},
      {std::string(option::eval_file), Type::text, "", "A network from gambeta train, in place of the built-in one"},
      {std::string(option::weights_file), Type::text, "", "Weights from gambeta tune, in place of the built-in ones"},
      {std::string(option::table_path), Type::text, "", "The folder of endgame tables, if not the user's own"},
      {std::string(option::own_book), Type::check, "false", "Play the opening from a book"},
      {std::string(option::book_file), Type::text, "", "A book from gambeta book, in place of the built-in one"},
      {std::string(option::show_wdl), Type::check, "false",
       "Give the chances of a win, a draw and a loss with each score"},
      {std::string(chess960_option), Type::check, "false",
       "Castle as in Chess960, written as the king taking its rook"},
      {std::string(option::analyse_mode), Type::check, "false", "Seek the soundest move, with no contempt"},
  };
}

/// A name with only its letters and digits, in lower case.
std::string bare(std::string_view name) {
  std::string letters;
  for (const std::string_view word : split_words(name)) letters += lower_case(word);
  std::erase_if(letters, [](char c) { return c == '_' || c == '-' || c == '"'; });
  return letters;
}

std::vector<std::string_view> switchable_names() {
  std::vector<std::string_view> names = search::technique_names();
  names.push_back(network_term);
  const auto add = [&](std::string_view term) {
    if (std::ranges::find(names, term) == names.end()) names.push_back(term);
  };
  for (const Variant* variant : all_variants()) std::ranges::for_each(variant->weights.terms(), add);
  for (const WeightGroup& group : royal::weight::groups) add(group.term);
  return names;
}

std::string normalise_switched_off(std::string_view list) {
  const std::vector<std::string_view> known = switchable_names();
  std::vector<std::string_view> names;
  for (const std::string_view given : split(list, ',')) {
    if (trim(given).empty()) continue;
    const auto name = std::ranges::find(known, bare(given), bare);
    if (name == known.end()) {
      throw InputError(Message("option.bad_value", quote(trim(given)), option::switched_off,
                               Message("option.some_of", fmt::join(known, ", "))));
    }
    if (std::ranges::find(names, *name) == names.end()) names.push_back(*name);
  }
  return fmt::format("{}", fmt::join(names, ","));
}

}  // namespace

std::shared_ptr<const network::Network> read_network(const std::string& path) {
  if (path.empty()) return nullptr;
  const std::string bytes = read_file(path, network::max_file_bytes);
  try {
    return std::make_shared<network::Network>(network::Network::read(bytes));
  } catch (const InputError& error) {
    throw InputError(Message("list.colon", quote(path), error.message()));
  }
}

std::shared_ptr<const book::Book> read_book(const std::string& path) {
  return path.empty() ? nullptr : std::make_shared<book::Book>(read_file(path, book::max_file_bytes), path);
}

void set_table_store_maker(TableStoreMaker maker) { table_store_maker = maker; }

std::string_view version() { return GAMBETA_VERSION; }

const std::vector<OptionSpec>& all_options() {
  static const std::vector<OptionSpec> options = [] {
    std::vector<OptionSpec> found = engine_options();
    for (const Variant* variant : all_variants()) {
      for (const OptionSpec& rule : variant->rule_options) {
        if (std::ranges::find(found, rule.name, &OptionSpec::name) == found.end()) found.push_back(rule);
      }
    }
    return found;
  }();
  return options;
}

const OptionSpec& find_option(std::string_view name) {
  const std::string wanted = bare(name);
  std::vector<std::string_view> names;
  for (const OptionSpec& spec : all_options()) {
    if (bare(spec.name) == wanted) return spec;
    names.push_back(spec.name);
  }
  throw InputError(Message("option.unknown", quote(trim(name)), fmt::join(names, ", ")));
}

bool is_rule_option(std::string_view exact_name) {
  return std::ranges::any_of(all_variants(), [&](const Variant* variant) {
    return std::ranges::find(variant->rule_options, exact_name, &OptionSpec::name) != variant->rule_options.end();
  });
}

Options::Options() {
  for (const OptionSpec& spec : all_options()) {
    if (spec.type != Type::button) values_[spec.name] = spec.default_value;
  }
  variant_ = find_variant(text(option::variant)).shared_from_this();
}

void Options::set_variant_path(const std::string& path) {
  variant_file_ = path.empty() ? VariantFile{} : load_variant_file(path);
  for (const std::shared_ptr<const Variant>& defined : variant_file_.variants) {
    if (defined->name == variant_->name) variant_ = defined;
  }
}

const OptionSpec& Options::set(std::string_view name, std::string_view value) {
  const OptionSpec& spec = find_option(name);
  if (spec.name == option::variant) {
    // Read as plain text, so that a variant's title is found too.
    variant_ = find_variant_with(variant_file_, OptionSpec{}.normalise(value)).shared_from_this();
    values_[spec.name] = variant_->name;
  } else if (spec.name == option::switched_off) {
    values_[spec.name] = normalise_switched_off(spec.normalise(value));
  } else if (spec.type != Type::button) {
    const std::string text = spec.normalise(value);
    if (spec.name == option::variant_path) set_variant_path(text);
    if (spec.name == option::search_constants) SearchStyle{}.with(text);
    if (spec.name == option::eval_file) files_.network = read_network(text);
    if (spec.name == option::book_file) book_ = read_book(text);
    if (spec.name == option::weights_file)
      files_.weights = text.empty() ? std::nullopt : std::optional(read_file(text, network::max_file_bytes));
    values_[spec.name] = text;
  }
  return spec;
}

const OptionSpec& Options::assign(std::string_view assignment) {
  const std::size_t equals = assignment.find('=');
  if (equals != std::string_view::npos) return set(assignment.substr(0, equals), assignment.substr(equals + 1));
  const OptionSpec& spec = find_option(assignment);
  if (spec.type != Type::button) throw InputError(Message("option.needs_value", spec.name));
  return spec;
}

void Options::lift_length_limits() {
  for (const Variant* variant : all_variants()) {
    for (const std::string& name : variant->length_options) set(name, "0");
  }
}

const std::string& Options::text(std::string_view exact_name) const {
  const auto found = values_.find(exact_name);
  assert(found != values_.end());
  return found->second;
}

std::int64_t Options::number(std::string_view exact_name) const { return read_integer(text(exact_name)).value(); }

search::Settings Options::search_settings() const {
  search::Settings settings;
  settings.lines = static_cast<int>(number(option::multi_pv));
  settings.threads = static_cast<int>(number(option::threads));
  settings.skill = static_cast<int>(number(option::skill));
  settings.contempt = static_cast<int>(number(option::contempt));
  settings.seed = static_cast<std::uint64_t>(number(option::seed));
  settings.move_overhead = search::Milliseconds(number(option::move_overhead));
  settings.constants = text(option::search_constants);
  if (table_store_maker != nullptr) settings.table_store = table_store_maker(text(option::table_path));
  settings.evaluation = files_;
  for (const std::string_view name : split(text(option::switched_off), ',')) {
    if (!name.empty()) settings.evaluation.switched_off.emplace_back(name);
  }
  return settings;
}

std::optional<search::Report> Options::book_move(const AnyGame& game, const search::Limits& limits, std::uint64_t seed,
                                                 std::vector<Message>& warnings) const {
  try {
    const auto book = !is_on(option::own_book) ? nullptr : book_ ? book_ : book::Book::built_in(game);
    if (book) return book::choose_move(*book, game, limits, seed);
  } catch (const InputError& error) {
    warnings.emplace_back("book.not_used", error.message());
  }
  return std::nullopt;
}

}  // namespace gambeta
