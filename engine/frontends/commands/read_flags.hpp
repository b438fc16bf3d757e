#pragma once

#include "engine/frontends/cli/flags.hpp"
#include "engine/records/reader.hpp"

// For the commands that read games. This is part of the executable, not of the records library.
namespace gambeta::records {

/// `--variant`, `-o`, `--fen` and `--letters`.
void add_read_flags(cli::Flags& flags);
/// Throws InputError or cli::UsageError.
ReadOptions how_to_read(const cli::Flags& flags);

/// Prints the game's warnings and its error on standard error, and says whether it is good.
bool report_faults(const ReadGame& game);

}  // namespace gambeta::records
