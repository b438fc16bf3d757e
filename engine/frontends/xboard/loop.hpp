#pragma once

#include "engine/core/channel.hpp"
#include "engine/core/session.hpp"

namespace gambeta::cecp {

/// Speaks CECP version 2 until `quit`, the end of input or the closing of the channel. No search outlives it.
void run(Session& session, Channel& channel);

}  // namespace gambeta::cecp
