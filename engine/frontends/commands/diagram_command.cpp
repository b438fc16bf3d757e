#include <limits>
#include <sstream>

#include "engine/diagram/diagram.hpp"
#include "engine/frontends/cli/command.hpp"
#include "engine/frontends/cli/game_flags.hpp"
#include "engine/frontends/cli/output.hpp"
#include "engine/frontends/commands/read_flags.hpp"
#include "variants/board/input_error.hpp"
#include "variants/board/text.hpp"

namespace gambeta::diagram {
namespace {

std::unique_ptr<AnyGame> chosen_game(records::GameReader& reader, std::string_view source, std::int64_t wanted) {
  for (std::int64_t count = 0;;) {
    const std::optional<records::ReadGame> game = reader.next();
    if (!game && count == 0) throw InputError(Message("file.no_game", source));
    if (!game) throw InputError(Message("command.no_such_game", source, wanted, count));
    if (++count < wanted) continue;
    if (!game->ok()) throw InputError(*game->fault);
    records::report_faults(*game);
    return game->record.replay();
  }
}

std::unique_ptr<AnyGame> read_game(const cli::Flags& flags) {
  const std::int64_t wanted = flags.number("game", 1, std::numeric_limits<std::int64_t>::max()).value_or(1);
  if (!flags.operands().empty()) {
    if (flags.has("moves")) throw cli::UsageError(Message("command.file_or_moves"));
    const std::string& path = flags.operands().front();
    records::GameReader reader(path, records::how_to_read(flags));
    return chosen_game(reader, records::source_name(path), wanted);
  }
  if (flags.has("game")) throw cli::UsageError(Message("command.game_needs_file"));
  const std::string moves = flags.text("moves");
  if (trim(moves).empty()) return cli::read_game(flags, cli::read_options(flags));
  std::istringstream input(moves);
  records::GameReader reader(input, "--moves", records::how_to_read(flags));
  return chosen_game(reader, "--moves", 1);
}

void declare(cli::Flags& flags) {
  flags.add_operands("[FILE]");
  flags.add_switch("text", "Write plain text to paste in a post, instead of SVG");
  flags.add_switch("flip", "Show Black at the bottom");
  flags.add_value("moves", "MOVES", "Play these moves first, such as \"1. e4 e5\"");
  flags.add_value("game", "N", "Which game of the file; the first if not given");
  flags.add_value("ply", "N", "Show the position after this many plies, instead of the last");
  records::add_read_flags(flags);
}

int run(const cli::Flags& flags) {
  const std::optional<std::int64_t> ply = flags.number("ply", 0, max_game_plies);
  const auto game = read_game(flags);
  const std::int64_t plies = std::ssize(game->moves());
  if (ply.value_or(0) > plies) throw InputError(Message("command.bad_ply", *ply, plies));
  while (ply && std::ssize(game->moves()) > *ply) game->undo();

  const Color bottom = flags.has("flip") ? Color::black : Color::white;
  cli::print(flags.has("text") ? text(*game, bottom) : svg(*game, bottom));
  return cli::exit_success;
}

const cli::Registration registration({"diagram", "Draw a position as SVG or as text", declare, run});

}  // namespace
}  // namespace gambeta::diagram
