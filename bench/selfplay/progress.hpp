#pragma once

#include <cstdint>
#include <string>

#include "bench/report/standings.hpp"
#include "search/request.hpp"

namespace gambeta::selfplay {

/// Words a running match's progress: as one line that is redrawn on a terminal, and as a plain line now and then
/// elsewhere. Each member gives the text to write.
class Progress {
 public:
  using Clock = search::Clock;

  /// `standings` holds the games of earlier runs.
  Progress(const Standings& standings, std::int64_t games_to_play, bool on_terminal, Clock::time_point start);

  void count_game() { ++played_; }
  /// May be empty.
  std::string update(Clock::time_point now);
  /// Makes room for other output.
  std::string erase() const;

 private:
  double share_done() const;

  const Standings& standings_;
  std::int64_t earlier_;
  std::int64_t to_play_;
  std::int64_t played_ = 0;
  std::int64_t shown_ = 0;
  bool on_terminal_;
  Clock::time_point start_;
  Clock::time_point shown_at_;
};

}  // namespace gambeta::selfplay
