#pragma once

#include <atomic>
#include <condition_variable>
#include <functional>
#include <memory>
#include <mutex>
#include <vector>

#include "engine/core/session.hpp"
#include "engine/frontends/http/message.hpp"

namespace gambeta::web {

/// Runs each search on a session and a thread of its own, for as long as its client listens.
class SearchPool {
 public:
  /// Passes one line of JSON to the client.
  using Post = std::function<void(std::string line)>;
  using Job = std::function<void(Session&, const search::Control&, const Post&)>;

  /// Throws InputError if Hash cannot be allocated.
  explicit SearchPool(Options options);

  /// Sets a session aside until the response is gone; the job runs in its stream. Throws Busy or InputError.
  Response respond(Job job);

  void close() { closed_ = true; }

 private:
  std::shared_ptr<Session> borrow();
  void run(const Job& job, Session& session, const Sink& sink) const;

  const Options options_;
  std::atomic<bool> closed_ = false;
  std::mutex mutex_;
  std::condition_variable returned_;
  std::vector<std::unique_ptr<Session>> sessions_;
  /// The last one comes back first, as its table is likeliest to know the position.
  std::vector<Session*> idle_;
};

}  // namespace gambeta::web
