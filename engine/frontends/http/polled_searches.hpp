#pragma once

#include <future>
#include <map>
#include <memory>
#include <mutex>

#include "engine/frontends/http/exchange.hpp"

namespace gambeta::web {

/// Searches whose clients come back for news instead of holding a connection open. A browser allows all its tabs
/// together six connections to one server, so six streams would leave it none for anything else.
class PolledSearches {
 public:
  /// Runs the stream until it ends, is stopped or is no longer polled. Gives a name that no other search has had.
  std::string start(Stream stream);

  /// The lines that have come since the last poll, after a short wait for some. Nothing if there is no such search.
  std::optional<std::string> poll(const std::string& name);

  void stop(const std::string& name);

 private:
  class Mailbox;
  struct Entry {
    std::shared_ptr<Mailbox> mailbox;
    std::future<void> task;
  };

  std::shared_ptr<Mailbox> find(const std::string& name);

  std::mutex mutex_;
  std::map<std::string, Entry> entries_;
};

}  // namespace gambeta::web
