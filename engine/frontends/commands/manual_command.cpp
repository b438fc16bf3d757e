#include <fmt/format.h>

#include "engine/core/options.hpp"
#include "engine/frontends/cli/command.hpp"
#include "engine/frontends/cli/output.hpp"
#include "variants/registry.hpp"

// The man page is made from the commands, flags and options themselves, so it cannot fall behind them.
namespace gambeta::manual {
namespace {

std::string roff(std::string_view text) {
  std::string escaped = "\\&";
  for (const char c : text) {
    escaped += c == '-' ? "\\-" : c == '\\' ? "\\e" : c == '\'' ? "\\(aq" : c == '\n' ? " " : std::string(1, c);
  }
  return escaped;
}

std::string entry(std::string_view term, std::string_view meaning, std::string_view default_value = {}) {
  return fmt::format(".TP\n\\fB{}\\fR\n{}{}\n", roff(term), roff(meaning),
                     default_value.empty() ? "" : fmt::format(" (default: {})", roff(default_value)));
}

std::string command_section(const cli::Command& command) {
  cli::Flags flags;
  command.declare(flags);
  std::string text =
      fmt::format(".SS gambeta {} {}\n{}.\n", command.name, flags.operand_usage(), roff(command.summary));
  for (const cli::Flags::Flag& flag : flags.declared()) {
    const std::string letter = flag.letter.empty() ? "" : fmt::format("-{}, ", flag.letter);
    text += entry(fmt::format("{}--{} {}", letter, flag.name, flag.placeholder), flag.help, flag.default_value);
  }
  return text;
}

int write_manual(const cli::Flags& /*flags*/) {
  cli::print(fmt::format(R"(.TH GAMBETA 6 "" "gambeta {}" Games
.SH NAME
gambeta \- an engine for Bulldog chess, football chess and chess
.SH SYNOPSIS
\fBgambeta\fR [\fICOMMAND\fR] [\fIFLAG\fR...]
.SH COMMANDS
Every command takes \fB\-\-help\fR.
Results go to standard output, and progress and errors to standard error.
)",
                         version()));
  for (const cli::Command& command : cli::all_commands()) cli::print(command_section(command));
  cli::print(".SH VARIANTS\n");
  for (const Variant* variant : all_variants()) cli::print(entry(variant->name, variant->title));
  for (const games::CatalogueEntry& game : games::catalogue_entries()) cli::print(entry(game.name, game.title));
  cli::print(".SH OPTIONS\nSet these in a GUI, or with \\fB\\-o\\fR \\fINAME\\fR=\\fIVALUE\\fR.\n");
  for (const OptionSpec& option : all_options()) cli::print(entry(option.name, option.help, option.default_value));
  cli::print(R"(.SH EXIT STATUS
0 for success, 1 for bad input or a failed check, 2 for wrong usage, and 130 after an interrupt.
.SH SEE ALSO
\fBxboard\fR(6), and the rules and the full manual in \fIshare/doc/gambeta\fR under the prefix of the installation.
)");
  return cli::exit_success;
}

const cli::Registration manual({"manual", "Write the man page", [](cli::Flags&) {}, write_manual});

}  // namespace
}  // namespace gambeta::manual
