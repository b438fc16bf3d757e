#include "engine/frontends/commands/read_flags.hpp"

#include "engine/frontends/cli/game_flags.hpp"
#include "engine/frontends/cli/output.hpp"
#include "variants/board/input_error.hpp"

namespace gambeta::records {

void add_read_flags(cli::Flags& flags) {
  cli::add_option_flags(flags, "");
  cli::add_fen_flag(flags);
  flags.add_value("letters", "LANGUAGE", "The piece letters in the input: english or spanish", "english");
}

ReadOptions how_to_read(const cli::Flags& flags) {
  const Options options = cli::read_options(flags);
  ReadOptions read{.fen = flags.text("fen"), .rules = options.values(), .defined = options.variant_file().variants};
  if (flags.has("variant") || &options.variant() != &Options().variant()) read.variant = &options.variant();
  try {
    read.letters = find_letters(flags.text("letters"));
  } catch (const InputError& error) {
    throw cli::UsageError(error.message());
  }
  return read;
}

bool report_faults(const ReadGame& game) {
  for (const Message& notice : game.notices) cli::warn(notice);
  if (game.fault) cli::print_error(*game.fault);
  return game.ok();
}

}  // namespace gambeta::records
