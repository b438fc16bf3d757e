#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "engine/frontends/cli/flags.hpp"
#include "search/request.hpp"

namespace gambeta::cli {

inline constexpr int exit_success = 0;
inline constexpr int exit_failure = 1;  ///< Bad input or a failed check.
inline constexpr int exit_usage = 2;
inline constexpr int exit_interrupted = 130;

/// One command of the executable, such as `gambeta perft`.
struct Command {
  std::string_view name;  ///< Empty for what runs when no command is named.
  std::string_view summary;
  void (*declare)(Flags&);
  /// Gives the exit status. An exception's message is printed: UsageError exits with 2, any other with 1.
  int (*run)(const Flags&);
};

/// A command joins the executable by a constant in a source file of the `gambeta` target:
///   const cli::Registration registration({"perft", "Count move sequences", declare, run});
struct Registration {
  explicit Registration(const Command& command) noexcept;
};

/// By name, so the unnamed one is first.
const std::vector<Command>& all_commands();

/// Runs the command that the arguments, without the program's name, ask for. Gives the exit status.
int run(std::vector<std::string> arguments);

/// From the first call on, Ctrl-C and SIGTERM no longer end the process but set `stop` here, which ends any search
/// that was given this control. The command then tidies up and returns `exit_interrupted`, or clears `stop`.
search::Control& interruption();
inline bool interrupted() { return interruption().stop; }

}  // namespace gambeta::cli
