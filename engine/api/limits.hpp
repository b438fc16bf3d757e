#pragma once

#include <chrono>
#include <cstddef>

// docs/browser.md states these.
namespace gambeta::api {

inline constexpr std::size_t max_request_bytes = std::size_t{4} << 20U;
/// In one game, its variations included.
inline constexpr std::size_t max_plies = 10'000;
/// Games that are read from one pasted text.
inline constexpr std::size_t max_read_games = 200;
/// The tables that are solved on request and kept in memory.
inline constexpr std::size_t max_solved_bytes = std::size_t{768} << 20U;
inline constexpr std::size_t max_shapes = 1000;
inline constexpr std::chrono::milliseconds max_search_time = std::chrono::minutes(5);

}  // namespace gambeta::api
