#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string_view>

#include "variants/any_game.hpp"

namespace gambeta {

inline constexpr int max_perft_depth = 64;

/// Counts the move sequences of this length, and gives `print` a "MOVE: COUNT" line for each first move. There is no
/// total if `stopped` cut it short. Both are called on this thread alone.
std::optional<std::uint64_t> divided_perft(const AnyGame& game, int depth, int threads,
                                           const std::function<bool()>& stopped,
                                           const std::function<void(std::string_view)>& print);

}  // namespace gambeta
