#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <vector>

#include "bench/report/outcome.hpp"
#include "bench/selfplay/plan.hpp"
#include "bench/study/value_fit.hpp"

namespace gambeta::study {

inline constexpr int random_plies = 8;

/// Games of the engine against itself.
struct Evidence {
  /// From the start position as it is.
  std::vector<selfplay::Outcome> even_games;
  /// From starts with unequal numbers of `kinds`.
  std::vector<Sample> odds_games;
  std::vector<const PieceKind*> kinds;
};

struct Budget {
  /// No game starts after this, or once so many have. Those in play are finished, lest long games be left out.
  std::optional<search::Clock::time_point> deadline;
  std::optional<std::int64_t> games;
  int threads = 1;
};

/// The engine against itself, from random openings.
selfplay::Plan plan_games(const AnyGame& start, const Options& options, const search::Limits& limits,
                          std::uint64_t seed);

/// Whether the game outlasts an opening of random moves.
bool has_openings(const selfplay::Plan& plan);

/// Plays `plan`'s games and others like them, until the budget is spent or `control` says stop. `on_game` is called by
/// one thread at a time.
Evidence gather_evidence(const selfplay::Plan& plan, const Budget& budget, search::Control& control,
                         const std::function<void(const Evidence&)>& on_game);

}  // namespace gambeta::study
