#include "bench/players/side.hpp"

#include <fmt/ranges.h>

#include <algorithm>
#include <filesystem>
#include <limits>

#include "bench/players/digest.hpp"
#include "bench/players/fields.hpp"
#include "engine/core/files.hpp"
#include "engine/system/process.hpp"
#include "variants/board/input_error.hpp"
#include "variants/board/text.hpp"

namespace gambeta::selfplay {
namespace {

constexpr std::string_view option_prefix = "option.";

void set_option(OptionValues& options, const std::string& name, const std::string& value) {
  std::erase_if(options, [&](const auto& option) { return bare_name(option.first) == bare_name(name); });
  options[name] = value;
}

/// Says whether the field is a limit.
bool read_limit(const Field& field, Allowance& allowance) {
  if (field.key == "tc") {
    allowance.clock = TimeControl::read(field.value);
  } else if (field.key == "movetime") {
    allowance.each_move.move_time = Milliseconds(field.integer(1, std::numeric_limits<std::int32_t>::max()));
  } else if (field.key == "nodes") {
    allowance.each_move.nodes = field.integer(1, std::numeric_limits<std::int64_t>::max());
  } else if (field.key == "depth") {
    allowance.each_move.depth = static_cast<int>(field.integer(1, search::max_depth));
  } else {
    return false;
  }
  return true;
}

bool sets_the_game(std::string_view name) {
  return name == option::variant || name == option::variant_path || is_rule_option(name);
}

OptionValues normalised(const OptionValues& given) {
  OptionValues kept;
  Options options;
  for (const auto& [name, value] : given) {
    const OptionSpec& spec = options.set(name, value);
    if (sets_the_game(spec.name)) throw InputError(Message("selfplay.own_rule", spec.name));
    if (spec.type != OptionSpec::Type::button && options.text(spec.name) != spec.default_value) {
      kept[spec.name] = options.text(spec.name);
    }
  }
  return kept;
}

std::string locate(const std::string& program) {
  std::string file = system::find_program(program);
  if (!file.empty()) return file;
  const bool is_here = !system::find_program("./" + program).empty();
  throw InputError(Message(is_here ? "selfplay.program_here" : "selfplay.no_program", quote(program)));
}

std::string quoted_if_needed(const std::string& text) {
  return text.find(' ') == std::string::npos ? text : '\'' + text + '\'';
}

/// A file that decides how a side plays may change under one name, or move unchanged.
std::string by_content(std::string_view name, const std::string& value) {
  const std::string bare = bare_name(name);
  const bool names_file = bare.ends_with(bare_name(option::eval_file)) ||
                          bare.ends_with(bare_name(option::weights_file)) ||
                          bare.ends_with(bare_name(option::book_file));
  std::error_code error;
  return names_file && std::filesystem::is_regular_file(as_path(value), error) ? "content:" + Digest::of_file(value)
                                                                               : value;
}

/// The same for a program's argument, such as "EvalFile=new.network".
std::string argument_by_content(const std::string& argument) {
  const std::size_t equals = argument.rfind('=');
  if (equals == std::string::npos) return argument;
  return argument.substr(0, equals + 1) + by_content(argument.substr(0, equals), argument.substr(equals + 1));
}

}  // namespace

std::string bare_name(std::string_view name) {
  std::string bare = lower_case(name);
  std::erase_if(bare, [](char c) { return c == ' ' || c == '_' || c == '-'; });
  return bare;
}

Side Side::read(std::string_view text, const OptionValues& common, const Allowance& usual) {
  if (equal_ignoring_case(trim(text), "random")) return {.kind = Kind::random};
  Side side{.options = common};
  std::optional<std::string> program;
  for (const Field& field : read_fields(text)) {
    if (field.key == "name") {
      side.name = trim(field.value);
    } else if (field.key == "cmd") {
      program = field.value;
    } else if (field.key == "arg") {
      side.command.push_back(field.value);
    } else if (field.key.starts_with(option_prefix)) {
      set_option(side.options, field.key.substr(option_prefix.size()), field.value);
    } else if (!read_limit(field, side.allowance)) {
      field.refuse("name cmd arg option.NAME tc movetime nodes depth");
    }
  }
  if (side.allowance.empty()) side.allowance = usual;
  if (program) {
    side.kind = Kind::uci;
    side.command.insert(side.command.begin(), locate(*program));
  } else {
    if (!side.command.empty()) throw InputError(Message("selfplay.arg_alone"));
    side.options = normalised(side.options);
  }
  return side;
}

Side Side::own(const Options& options, const Allowance& allowance) {
  OptionValues values = options.values();
  std::erase_if(values, [](const auto& given) { return sets_the_game(given.first); });
  return {.options = normalised(values), .allowance = allowance};
}

std::string Side::settings_text() const {
  std::vector<std::string> fields;
  const search::Limits& limits = allowance.each_move;
  for (std::size_t word = 1; word < command.size(); ++word)
    fields.push_back("arg=" + quoted_if_needed(argument_by_content(command[word])));
  if (allowance.clock) fields.push_back("tc=" + allowance.clock->text());
  if (limits.move_time) fields.push_back(fmt::format("movetime={}", limits.move_time->count()));
  if (limits.nodes) fields.push_back(fmt::format("nodes={}", *limits.nodes));
  if (limits.depth) fields.push_back(fmt::format("depth={}", *limits.depth));
  for (const auto& [key, value] : options) {
    fields.push_back(
        fmt::format("{}{}={}", option_prefix, quoted_if_needed(key), quoted_if_needed(by_content(key, value))));
  }
  return fmt::format("{}", fmt::join(fields, " "));
}

bool Side::varies() const {
  return kind == Kind::random || allowance.is_timed() || std::ranges::any_of(options, [](const auto& given) {
           return bare_name(given.first) == bare_name(option::skill) ||
                  (bare_name(given.first) == bare_name(option::threads) && given.second != "1");
         });
}

}  // namespace gambeta::selfplay
