#pragma once

#include <atomic>
#include <condition_variable>
#include <memory>
#include <mutex>
#include <vector>

#include "engine/api/api.hpp"
#include "engine/frontends/http/exchange.hpp"

namespace gambeta::web {

inline constexpr std::size_t max_searches = 8;

/// Runs each search on an engine and a thread of its own, for as long as its client listens.
class SearchPool {
 public:
  /// Throws InputError if Hash cannot be allocated.
  explicit SearchPool(Options options);

  /// Sets an engine aside until the stream is gone. Empty if every engine is at work. Throws InputError.
  Stream reserve(api::Search search);

  void close() { closed_ = true; }

 private:
  std::shared_ptr<api::Engine> borrow();
  void run(const api::Search& search, api::Engine& engine, const Sink& sink) const;

  const Options options_;
  std::atomic<bool> closed_ = false;
  std::mutex mutex_;
  std::condition_variable returned_;
  std::vector<std::unique_ptr<api::Engine>> engines_;
  /// The last one comes back first, as its table is likeliest to know the position.
  std::vector<api::Engine*> idle_;
};

}  // namespace gambeta::web
