#pragma once

#include <cstdint>

#include "engine/core/channel.hpp"
#include "engine/core/session.hpp"

namespace gambeta::uci {

enum class Ending : std::uint8_t {
  finished,
  xboard,  ///< The rest of the input is CECP.
};

/// Speaks UCI until `quit`, `xboard`, the end of input or the closing of the channel. No search outlives it.
Ending run(Session& session, Channel& channel);

}  // namespace gambeta::uci
