#include "engine/frontends/cli/command.hpp"
#include "engine/frontends/cli/output.hpp"
#include "engine/frontends/commands/read_flags.hpp"
#include "engine/records/writer.hpp"
#include "variants/board/input_error.hpp"
#include "variants/board/text.hpp"

namespace gambeta::records {
namespace {

using Printer = void (*)(const Record&);

void print_every_fen(const Record& record) {
  const auto game = record.start();
  cli::print(game->fen() + '\n');
  for (const RecordedMove& played : record.line.moves) {
    game->play(played.move);
    cli::print(game->fen() + '\n');
  }
}

Printer chosen_printer(const cli::Flags& flags) {
  const std::string form = lower_case(flags.text("to"));
  if (flags.has("every-position")) {
    if (form != "fen") throw cli::UsageError(Message("command.every_position"));
    return print_every_fen;
  }
  if (form == "pgn") return [](const Record& record) { cli::print(write_pgn(record)); };
  if (form == "uci") return [](const Record& record) { cli::print(write_uci(record) + '\n'); };
  if (form == "fen") return [](const Record& record) { cli::print(record.replay()->fen() + '\n'); };
  throw cli::UsageError(Message("command.bad_form", quote(form)));
}

/// Says whether every game in the file was good.
bool convert(const std::string& path, const ReadOptions& options, Printer print) {
  std::int64_t games = 0;
  std::int64_t refused = 0;
  try {
    GameReader reader(path, options);
    while (const std::optional<ReadGame> game = reader.next()) {
      ++games;
      report_faults(*game) ? print(game->record) : void(++refused);
    }
  } catch (const InputError& error) {
    cli::print_error(error.what());
    return false;
  }
  const std::string name = source_name(path);
  if (games == 0) cli::print_error(Message("file.no_game", name));
  if (refused > 0 && games > 1) cli::print_error(Message("command.left_out", name, refused, games));
  return games > 0 && refused == 0;
}

void declare(cli::Flags& flags) {
  flags.add_operands("FILE...");
  flags.add_value("to", "FORM", "pgn, uci (a position command a game) or fen (each game's last position)", "pgn");
  flags.add_switch("every-position", "With --to fen, write each position of each game");
  add_read_flags(flags);
}

int run(const cli::Flags& flags) {
  if (flags.operands().empty()) throw cli::UsageError(Message("command.no_file"));
  const Printer print = chosen_printer(flags);
  const ReadOptions options = how_to_read(flags);
  bool all_good = true;
  for (const std::string& path : flags.operands()) all_good = convert(path, options, print) && all_good;
  return all_good ? cli::exit_success : cli::exit_failure;
}

const cli::Registration registration({"convert", "Write games as PGN, UCI moves or FEN", declare, run});

}  // namespace
}  // namespace gambeta::records
