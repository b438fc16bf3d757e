#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <string>

#include "bench/report/outcome.hpp"
#include "bench/selfplay/plan.hpp"

namespace gambeta::selfplay {

struct PlayedGame {
  records::Record record;
  Outcome outcome;
  /// For a forfeit, who did what.
  std::string incident = {};
};

/// Plays a match's games one after another, with its own two players.
class Arbiter {
 public:
  Arbiter(const Plan& plan, const search::Control& control);

  /// Throws Stopped once `control` says so.
  PlayedGame play(std::int64_t index);

 private:
  const Plan& plan_;
  const search::Control& control_;
  std::array<std::unique_ptr<Player>, 2> players_;
  search::Searcher judge_;
};

}  // namespace gambeta::selfplay
