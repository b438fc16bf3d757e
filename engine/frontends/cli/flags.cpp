#include "engine/frontends/cli/flags.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cxxopts.hpp>

#include "variants/board/text.hpp"

namespace gambeta::cli {
namespace {

#if CXXOPTS__VERSION_MAJOR == 3 && CXXOPTS__VERSION_MINOR == 0
using ParseError = cxxopts::OptionParseException;
#else
using ParseError = cxxopts::exceptions::parsing;
#endif

cxxopts::Options parser_for(const std::vector<Flags::Flag>& flags, const std::string& program = {},
                            std::string summary = {}) {
  cxxopts::Options parser(program, std::move(summary));
  for (const Flags::Flag& flag : flags) {
    const auto value = flag.placeholder.empty() ? cxxopts::value<bool>() : cxxopts::value<std::string>();
    if (!flag.default_value.empty()) value->default_value(flag.default_value);
    parser.add_option("", flag.letter, flag.name, flag.help, value, flag.placeholder);
  }
  return parser;
}

/// cxxopts takes a letter's value only as a word of its own, unless it is all letters and digits. `--color` is
/// `--colour`.
std::vector<std::string> tidy(const std::vector<std::string>& arguments, const std::vector<Flags::Flag>& flags) {
  std::vector<std::string> words;
  for (const std::string& argument : arguments) {
    if (argument == "--color" || argument.starts_with("--color=")) {
      words.push_back(std::string(argument).insert(6, "u"));
      continue;
    }
    const bool attached = argument.size() > 2 && std::ranges::any_of(flags, [&](const Flags::Flag& flag) {
                            return !flag.placeholder.empty() && argument.substr(0, 2) == '-' + flag.letter;
                          });
    if (attached) words.push_back(argument.substr(0, 2));
    words.push_back(argument.substr(attached ? 2 : 0));
  }
  return words;
}

}  // namespace

void Flags::add_switch(std::string_view names, std::string help) { add_value(names, "", std::move(help)); }

void Flags::add_value(std::string_view names, std::string placeholder, std::string help, std::string default_value) {
  const std::vector<std::string_view> parts = split(names, ',');
  declared_.push_back({std::string(parts.size() > 1 ? parts.front() : ""), std::string(parts.back()),
                       std::move(placeholder), std::move(help), std::move(default_value)});
}

void Flags::parse(const std::vector<std::string>& arguments) {
  const std::vector<std::string> words = tidy(arguments, declared_);
  std::vector<const char*> argv{"gambeta"};
  for (const std::string& word : words) argv.push_back(word.c_str());
  try {
    cxxopts::Options parser = parser_for(declared_);
    const cxxopts::ParseResult result = parser.parse(static_cast<int>(argv.size()), argv.data());
    for (const cxxopts::KeyValue& given : result.arguments()) {
      const bool is_switch = std::ranges::find(declared_, given.key(), &Flag::name)->placeholder.empty();
      if (!is_switch || given.as<bool>()) given_.emplace_back(given.key(), given.value());
    }
    operands_ = result.unmatched();
  } catch (const ParseError& error) {
    std::string message = error.what();
    message.front() = lower_case(message.front());
    throw UsageError(Message::literal(message));
  }
  const std::size_t allowed =
      operand_usage_.find("...") != std::string::npos ? operands_.size() : split_words(operand_usage_).size();
  if (operands_.size() > allowed && !has("help")) {
    throw UsageError(Message("command.extra_argument", quote(operands_[allowed])));
  }
}

std::string Flags::text(std::string_view name) const {
  const std::vector<std::string> values = texts(name);
  if (!values.empty()) return values.back();
  const auto flag = std::ranges::find(declared_, name, &Flag::name);
  return flag == declared_.end() ? "" : flag->default_value;
}

std::vector<std::string> Flags::texts(std::string_view name) const {
  std::vector<std::string> values;
  for (const auto& [key, value] : given_) {
    if (key == name) values.push_back(value);
  }
  return values;
}

std::optional<std::int64_t> Flags::number(std::string_view name, std::int64_t min, std::int64_t max) const {
  const std::string value = text(name);
  if (value.empty() && !has(name)) return std::nullopt;
  const auto number = read_integer(trim(value));
  if (!number || *number < min || *number > max) {
    throw UsageError(
        Message("option.bad_value", quote(value), fmt::format("--{}", name), Message("option.whole_number", min, max)));
  }
  return number;
}

std::string Flags::help(const std::string& program, std::string_view summary) const {
  constexpr std::size_t width = 100;
  cxxopts::Options parser = parser_for(declared_, program, fmt::format("{}.\n", summary));
  return parser.set_width(width).custom_help(std::string(trim("[FLAG...] " + operand_usage_))).help();
}

}  // namespace gambeta::cli
