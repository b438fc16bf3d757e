#include <fmt/format.h>

#include "engine/frontends/cli/command.hpp"
#include "engine/frontends/cli/game_flags.hpp"
#include "engine/frontends/cli/output.hpp"
#include "engine/frontends/protocol/protocol.hpp"
#include "engine/system/console.hpp"

namespace gambeta {
namespace {

void declare(cli::Flags& flags) {
  cli::add_option_flags(flags);
  cli::add_fen_flag(flags);
}

int run(const cli::Flags& flags) {
  Session session(cli::read_options(flags));
  session.set_game(cli::read_game(flags, session.options()));
  if (system::is_terminal(system::Stream::input) && system::is_terminal(system::Stream::error)) {
    cli::print_progress(fmt::format("Gambeta {} speaks UCI here. Type 'help', or run 'gambeta play'.\n", version()));
  }
  Channel channel(system::read_input, cli::print_now, &cli::interruption().stop);
  run_protocol(session, channel);
  return cli::interrupted() ? cli::exit_interrupted : cli::exit_success;
}

const cli::Registration registration({"",
                                      "An engine for Bulldog chess, football chess and chess.\n"
                                      "Without a command it speaks UCI, or CECP after 'xboard'",
                                      declare, run});

}  // namespace
}  // namespace gambeta
