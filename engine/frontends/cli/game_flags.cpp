#include "engine/frontends/cli/game_flags.hpp"

#include <fmt/ranges.h>

#include <limits>
#include <set>

#include "engine/frontends/cli/output.hpp"
#include "variants/board/text.hpp"
#include "variants/registry.hpp"

namespace gambeta::cli {

void add_option_flags(Flags& flags, std::string_view default_variant) {
  std::vector<std::string_view> names;
  for (const Variant* variant : all_variants()) names.push_back(variant->name);
  flags.add_value("variant", "NAME",
                  fmt::format("One of {}, another that 'gambeta variants' lists, or a game of -o VariantPath=FILE",
                              fmt::join(names, ", ")),
                  std::string(default_variant));
  flags.add_value("o,option", "NAME=VALUE", "Set a UCI or rule option; may be repeated");
}

Options read_options(const Flags& flags, Options options) {
  const std::string variant = flags.text("variant");
  const auto is_variant_path = [](std::string_view assignment) {
    return find_option(assignment.substr(0, assignment.find('='))).name == option::variant_path;
  };
  const std::vector<std::string> assignments = flags.texts("option");
  for (const std::string& assignment : assignments) {
    if (is_variant_path(assignment)) options.assign(assignment);
  }
  if (!variant.empty()) options.set(option::variant, variant);
  for (const std::string& assignment : assignments) {
    if (!is_variant_path(assignment)) options.assign(assignment);
  }
  if (flags.has("variant") && &options.variant() != &find_variant_with(options.variant_file(), variant)) {
    throw UsageError(Message("command.two_variants", option::variant));
  }
  // A command may read its options more than once.
  static std::set<std::string> told;
  for (const VariantFile::Problem& problem : options.variant_file().problems) {
    if (told.insert(problem.message.text()).second) warn(problem.message);
  }
  return options;
}

void add_fen_flag(Flags& flags) { flags.add_value("fen", "FEN", "Start from this position"); }

std::unique_ptr<AnyGame> read_game(const Flags& flags, const Options& options) {
  const std::string fen = flags.text("fen");
  if (flags.has("fen") && trim(fen).empty()) throw UsageError(Message("command.empty_fen"));
  std::vector<Message> warnings;
  auto game = new_game(options.variant(), fen == "startpos" ? "" : fen, options.values(), &warnings);
  for (const Message& warning : warnings) warn(warning);
  return game;
}

Color read_color(const Flags& flags, std::string_view name) {
  const std::string side = lower_case(flags.text(name));
  if (side == "white" || side == "w") return Color::white;
  if (side == "black" || side == "b") return Color::black;
  throw UsageError(Message("command.bad_side", quote(flags.text(name)), name));
}

void add_limit_flags(Flags& flags) {
  flags.add_value("depth", "N", "Search each move to this depth");
  flags.add_value("nodes", "N", "Search this many nodes a move");
  flags.add_value("movetime", "MS", "Search each move for this many milliseconds");
}

search::Limits read_limits(const Flags& flags, const search::Limits& fallback) {
  search::Limits limits;
  limits.depth = flags.number("depth", 1, search::max_depth);
  limits.nodes = flags.number("nodes", 1, std::numeric_limits<std::int64_t>::max());
  if (const auto time = flags.number("movetime", 1, std::numeric_limits<std::int32_t>::max())) {
    limits.move_time = search::Milliseconds(*time);
  }
  return limits.depth || limits.nodes || limits.move_time ? limits : fallback;
}

}  // namespace gambeta::cli
