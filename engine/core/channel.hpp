#pragma once

#include <atomic>
#include <exception>
#include <functional>
#include <memory>
#include <mutex>
#include <optional>
#include <string_view>
#include <thread>

#include "engine/core/line_reader.hpp"

namespace gambeta {

/// Takes whole lines. It may throw, which closes the channel.
using TextSink = std::function<void(std::string_view)>;

/// The two-way line to a GUI. Input is read on a thread of its own, so that a protocol loop can wait for a command and
/// for the end of a search at once.
class Channel {
 public:
  /// Setting `interrupt`, if there is one, closes the channel. A source that is still waiting outlives the channel.
  Channel(ByteSource source, TextSink sink, const std::atomic<bool>* interrupt = nullptr);
  ~Channel();
  Channel(const Channel&) = delete;
  Channel& operator=(const Channel&) = delete;

  /// Waits for a line. Gives nothing when woken, when the input ends and when the channel closes.
  std::optional<InputLine> receive();
  /// A line, if one is there already.
  std::optional<InputLine> poll();
  /// Waits until woken or closed, and leaves the input alone.
  void sleep();
  /// Makes this the next line to be received.
  void put_back(InputLine line);

  /// Every line has been received.
  bool input_ended() const;
  /// Interrupted, or output has failed: there is no point in going on.
  bool closed() const;
  /// Throws what the sink threw, if anything.
  void rethrow_failure() const;

  // Any thread may call these two.
  void wake();
  /// Sends one or more lines together, adding the last line's end if it is missing.
  void send(std::string_view lines);

 private:
  struct Inbox;

  std::shared_ptr<Inbox> inbox_;
  TextSink sink_;
  const std::atomic<bool>* interrupt_;
  std::mutex sink_mutex_;
  std::exception_ptr failure_;
  std::atomic<bool> failed_ = false;
  std::thread reader_;
};

}  // namespace gambeta
