#pragma once

#include <cstdint>
#include <functional>

#include "bench/report/standings.hpp"
#include "bench/selfplay/arbiter.hpp"

namespace gambeta::selfplay {

inline constexpr int max_concurrency = 1024;

/// How many games of the match's shard `standings` lacks.
std::int64_t games_to_play(const Plan& plan, const Standings& standings);

struct RunObserver {
  /// Hears each game, with its PGN, before it is counted.
  std::function<void(const PlayedGame&, const std::string& pgn)> on_game;
  /// Called several times a second.
  std::function<void()> on_tick;
};

/// Plays those games and adds them to `standings`, until they are done, the SPRT decides or `control.stop` is set. The
/// observer is called by one thread at a time, and `standings` holds still meanwhile. An exception stops the match.
void run_match(const Plan& plan, int concurrency, Standings& standings, search::Control& control,
               const RunObserver& observer);

}  // namespace gambeta::selfplay
