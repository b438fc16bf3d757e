#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "variants/royal/ruleset.hpp"

namespace gambeta::royal {

/// The start with both castling ranks shuffled alike, as in Chess960: the king stays between two rooks that it castles
/// with, and a pair that was on both colours stays so. The start itself if no shuffle is a position to play from.
std::string shuffled_start(const Ruleset& rules, std::string_view start_fen, std::uint64_t seed);

}  // namespace gambeta::royal
