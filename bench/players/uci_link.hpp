#pragma once

#include <atomic>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "bench/players/player.hpp"
#include "engine/core/line_reader.hpp"
#include "engine/system/process.hpp"

namespace gambeta::selfplay {

/// Lines to and from a program. Everything here throws Forfeit or Stopped, after which the link is of no more use.
class UciLink {
 public:
  /// Hears a line as its first word and the rest.
  using Listener = std::function<void(std::string_view word, std::string_view rest)>;

  UciLink(const std::vector<std::string>& command, const std::atomic<bool>& stop);
  /// Asks the program to quit, and soon ends it anyway.
  ~UciLink();
  UciLink(const UciLink&) = delete;
  UciLink& operator=(const UciLink&) = delete;

  /// Sends whole lines and waits for one that starts with `answer`, whose rest it gives. `listener` hears the others.
  std::string ask(std::string_view lines, std::string_view answer, Clock::time_point deadline,
                  const Listener& listener = {});

 private:
  /// Repeats a read or a write until it moves some bytes.
  std::size_t persist(const std::function<std::optional<std::size_t>(Milliseconds)>& transfer);

  system::Process process_;
  const std::atomic<bool>& stop_;
  LineReader reader_;
  Clock::time_point deadline_;
  std::string awaited_;
};

}  // namespace gambeta::selfplay
