#include <fmt/ranges.h>

#include "engine/core/options.hpp"
#include "engine/frontends/cli/command.hpp"
#include "engine/frontends/cli/output.hpp"

namespace gambeta::manual {
namespace {

constexpr std::string_view script = R"(# shellcheck shell=bash
_gambeta() {{
  local word=$2 previous=$3 words=
  if [[ $previous == --variant ]]; then
    words='{variants}'
  elif [[ $previous == -o || $previous == --option ]]; then
    words='{options}'
    compopt -o nospace 2>/dev/null
  elif [[ $word == -* ]]; then
    case ${{COMP_WORDS[1]}} in
{flags}    esac
  elif ((COMP_CWORD == 1)); then
    words='{commands}'
  fi
  mapfile -t COMPREPLY < <(compgen -W "$words" -- "$word")
}}
complete -o default -F _gambeta gambeta
)";

int write_completion(const cli::Flags& /*flags*/) {
  std::vector<std::string_view> commands;
  std::string cases;
  for (const cli::Command& command : cli::all_commands()) {
    cli::Flags flags;
    command.declare(flags);
    std::string words = command.name.empty() ? "--help --version" : "--help";
    for (const cli::Flags::Flag& flag : flags.declared()) words += " --" + flag.name;
    cases += fmt::format("      {}) words='{}' ;;\n", command.name.empty() ? "-*" : command.name, words);
    if (!command.name.empty()) commands.push_back(command.name);
  }
  std::vector<std::string> options;
  for (const OptionSpec& option : all_options()) std::erase(options.emplace_back(option.name + '='), ' ');

  cli::print(fmt::format(script, fmt::arg("variants", fmt::join(find_option(option::variant).choices, " ")),
                         fmt::arg("options", fmt::join(options, " ")), fmt::arg("flags", cases),
                         fmt::arg("commands", fmt::join(commands, " "))));
  return cli::exit_success;
}

const cli::Registration completion({"completion", "Write the completion script for Bash", [](cli::Flags&) {},
                                    write_completion});

}  // namespace
}  // namespace gambeta::manual
