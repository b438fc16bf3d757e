#include "engine/frontends/cli/command.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <new>

#include "engine/core/options.hpp"
#include "engine/frontends/cli/output.hpp"
#include "engine/system/console.hpp"
#include "variants/board/input_error.hpp"
#include "variants/board/text.hpp"

namespace gambeta::cli {
namespace {

std::vector<Command>& registry() {
  static std::vector<Command> commands;
  return commands;
}

const Command& find_command(std::string_view name) {
  const auto found = std::ranges::find(registry(), name == "analyze" ? "analyse" : name, &Command::name);
  if (found == registry().end()) throw UsageError(Message("command.unknown", quote(name)));
  return *found;
}

std::string program_name(std::string_view command) {
  return command.empty() ? "gambeta" : fmt::format("gambeta {}", command);
}

std::string command_list() {
  std::string text = "\nCommands:\n";
  for (const Command& command : registry()) {
    if (!command.name.empty()) text += fmt::format("  {:<12}{}\n", command.name, command.summary);
  }
  return text + "\n'gambeta COMMAND --help' lists a command's flags.\n";
}

/// Takes the command's name off the front. `help COMMAND` is `COMMAND --help`.
const Command& take_command(std::vector<std::string>& arguments) {
  if (!arguments.empty() && arguments.front() == "help") {
    arguments.erase(arguments.begin());
    arguments.emplace_back("--help");
  }
  if (arguments.empty() || arguments.front().starts_with('-')) return find_command("");
  const Command& command = find_command(arguments.front());
  arguments.erase(arguments.begin());
  return command;
}

int run_command(const Command& command, const std::vector<std::string>& arguments) {
  Flags flags;
  command.declare(flags);
  flags.add_switch("h,help", "Show this help");
  if (command.name.empty()) flags.add_switch("version", "Show the version");
  flags.parse(arguments);
  if (flags.has("help")) {
    print(flags.help(program_name(command.name), command.summary));
    if (command.name.empty()) print(command_list());
    return exit_success;
  }
  if (flags.has("version")) {
    print(fmt::format("gambeta {}\n", version()));
    return exit_success;
  }
  return command.run(flags);
}

}  // namespace

Registration::Registration(const Command& command) noexcept {
  registry().insert(std::ranges::upper_bound(registry(), command.name, {}, &Command::name), command);
}

const std::vector<Command>& all_commands() { return registry(); }

int run(std::vector<std::string> arguments) {
  system::prepare_console();
  std::string_view name;
  try {
    const Command& command = take_command(arguments);
    name = command.name;
    const int status = run_command(command, arguments);
    flush();
    return status;
  } catch (const ClosedPipe&) {
    return exit_success;
  } catch (const UsageError& error) {
    print_error(fmt::format("{}\n{}", error.what(), Message("command.try_help", program_name(name)).text(speech())));
    return exit_usage;
  } catch (const InputError& error) {
    print_error(error.message());
  } catch (const std::bad_alloc&) {
    print_error(Message("system.no_memory"));
  } catch (const std::exception& error) {
    print_error(error.what());
  }
  return exit_failure;
}

search::Control& interruption() {
  static search::Control control;
  [[maybe_unused]] static const bool caught = (system::catch_interrupts(control.stop), true);
  return control;
}

}  // namespace gambeta::cli
