#pragma once

#include <string>

#include "engine/core/channel.hpp"
#include "engine/core/session.hpp"

namespace gambeta {

/// Speaks UCI, or CECP after `xboard`, until told to quit or the input ends. Throws what the channel's sink threw.
void run_protocol(Session& session, Channel& channel);

/// All that a new engine says to this input. Limited searches run to their end unless the input stops them.
std::string protocol_reply(std::string input);

}  // namespace gambeta
