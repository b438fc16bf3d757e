#pragma once

#include <algorithm>
#include <deque>
#include <map>
#include <utility>

#include "engine/core/channel.hpp"

namespace gambeta {

/// Commands that have been read and wait for their turn, usually behind a search. A protocol loop reads ahead so that
/// it sees a `stop` in time. A Command is made from an InputLine, and has `verb()` and `line()`.
template <class Command>
class Backlog {
 public:
  using Verb = decltype(std::declval<Command>().verb());

  explicit Backlog(Channel& channel) : channel_(channel) {}

  /// Waits for one more command, or for the channel to be woken.
  void await() {
    if (is_full()) return channel_.sleep();
    add(channel_.receive());
  }

  /// Takes one more command if one is there, and says whether it did.
  bool poll() { return !is_full() && add(channel_.poll()); }

  const std::deque<Command>& commands() const { return commands_; }
  bool empty() const { return commands_.empty(); }
  bool holds(Verb verb) const {
    const auto count = counts_.find(verb);
    return count != counts_.end() && count->second > 0;
  }

  Command take() { return take(commands_.begin()); }
  /// The first command with this verb, out of turn. There must be one.
  Command take(Verb verb) { return take(std::ranges::find(commands_, verb, &Command::verb)); }

  /// Returns every command to the channel, for another protocol to read.
  void put_back() {
    while (!empty()) channel_.put_back(take(commands_.end() - 1).line());
  }

 private:
  static std::size_t weight(const Command& command) { return sizeof(command) + command.line().text.size(); }
  bool is_full() const { return bytes_ > max_line_bytes / 4; }

  bool add(std::optional<InputLine> line) {
    if (!line) return false;
    const Command& command = commands_.emplace_back(std::move(*line));
    bytes_ += weight(command);
    ++counts_[command.verb()];
    return true;
  }

  Command take(const typename std::deque<Command>::iterator& place) {
    Command command = std::move(*place);
    commands_.erase(place);
    bytes_ -= weight(command);
    --counts_[command.verb()];
    return command;
  }

  Channel& channel_;
  std::deque<Command> commands_;
  std::map<Verb, std::size_t> counts_;
  std::size_t bytes_ = 0;
};

}  // namespace gambeta
