#pragma once

#include "bench/selfplay/plan.hpp"
#include "engine/frontends/cli/flags.hpp"

namespace gambeta::selfplay {

/// The flags that say which games a match has.
void add_match_flags(cli::Flags& flags);
/// Throws InputError or cli::UsageError.
Plan read_plan(const cli::Flags& flags, const Warn& warn);

}  // namespace gambeta::selfplay
