#include <fmt/ranges.h>

#include "engine/frontends/cli/command.hpp"
#include "engine/frontends/cli/game_flags.hpp"
#include "engine/frontends/cli/output.hpp"

namespace gambeta::listing {
namespace {

std::string heading(const Variant& variant) {
  const std::string board = fmt::format("{}x{}", variant.files, variant.ranks);
  if (variant.title == variant.name) return fmt::format("{:<14} {}\n", variant.name, board);
  return fmt::format("{:<14} {:<6} {}\n", variant.name, board, variant.title);
}

/// The game as it was understood, for its designer to check.
std::string description(const Variant& variant) {
  std::string text = fmt::format("{}  {}\n", heading(variant), variant.start_fen);
  std::vector<std::string> pieces;
  for (const PieceKind& piece : variant.pieces) pieces.push_back(fmt::format("{} {}", piece.letter, piece.name));
  text += fmt::format("  Pieces: {}\n", fmt::join(pieces, ", "));
  for (const RuleNote& note : variant.statement(new_game(variant)->rules())) text += fmt::format("  {}\n", note.text);
  return text;
}

void declare(cli::Flags& flags) {
  flags.add_operands("[FILE]");
  cli::add_option_flags(flags, "");
}

int run(const cli::Flags& flags) {
  Options options;
  if (!flags.operands().empty()) options.set(option::variant_path, flags.operands().front());
  options = cli::read_options(flags, options);
  const VariantFile& file = options.variant_file();
  if (flags.has("variant")) {
    cli::print(description(options.variant()));
  } else if (options.text(option::variant_path).empty()) {
    for (const std::string& name : variant_names()) cli::print(heading(find_variant(name)));
  } else {
    for (const auto& variant : file.variants) cli::print(description(*variant));
  }
  return std::ranges::any_of(file.problems, &VariantFile::Problem::is_fatal) ? cli::exit_failure : cli::exit_success;
}

const cli::Registration registration({"variants", "List the games, or check and describe those of a variant file",
                                      declare, run});

}  // namespace
}  // namespace gambeta::listing
