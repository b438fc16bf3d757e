#include "engine/frontends/http/search_pool.hpp"

#include <thread>
#include <utility>

#include "engine/api/limits.hpp"

namespace gambeta::web {
namespace {

using namespace std::chrono_literals;

/// A closed tab shows only as a failed write, so a blank line is written this often while there is no news.
constexpr auto heartbeat = 50ms;
/// Long enough for the search of a tab that has just moved on to end.
constexpr auto longest_wait_for_an_engine = 1s;

/// Lines on their way from the search's thread to the connection's.
class Outbox {
 public:
  void post(std::string_view line) {
    const std::lock_guard lock(mutex_);
    if (!line.empty()) lines_.append(line).push_back('\n');
    changed_.notify_one();
  }

  void finish() {
    const std::lock_guard lock(mutex_);
    finished_ = true;
    changed_.notify_one();
  }

  /// Waits a heartbeat at most. Also says whether these are the last lines.
  std::pair<std::string, bool> take() {
    std::unique_lock lock(mutex_);
    changed_.wait_for(lock, heartbeat, [&] { return !lines_.empty() || finished_; });
    return {lines_.empty() ? "\n" : std::exchange(lines_, ""), finished_};
  }

 private:
  std::mutex mutex_;
  std::condition_variable changed_;
  std::string lines_;
  bool finished_ = false;
};

}  // namespace

SearchPool::SearchPool(Options options) : options_(std::move(options)) {
  idle_.reserve(max_searches);
  borrow();
}

Stream SearchPool::reserve(api::Search search) {
  const std::shared_ptr<api::Engine> engine = borrow();
  if (!engine) return {};
  return [this, engine, job = std::move(search)](const Sink& sink) { run(job, *engine, sink); };
}

std::shared_ptr<api::Engine> SearchPool::borrow() {
  std::unique_lock lock(mutex_);
  if (idle_.empty() && engines_.size() < max_searches) {
    idle_.push_back(engines_.emplace_back(std::make_unique<api::Engine>(options_)).get());
  }
  if (!returned_.wait_for(lock, longest_wait_for_an_engine, [&] { return !idle_.empty(); })) return nullptr;
  api::Engine* const engine = idle_.back();
  idle_.pop_back();
  lock.unlock();
  return {engine, [this](api::Engine* used) {
            const std::lock_guard guard(mutex_);
            idle_.push_back(used);
            returned_.notify_one();
          }};
}

void SearchPool::run(const api::Search& search, api::Engine& engine, const Sink& sink) const {
  Outbox outbox;
  search::Control control;
  const auto work = [&] {
    engine.run(search, control, [&](std::string_view line) {
      outbox.post(line);
      return true;
    });
    outbox.finish();
  };
  std::thread worker;
  try {
    worker = std::thread(work);
  } catch (const std::system_error& error) {
    sink(api::error_json(Message("api.search_not_started", error.what())) + '\n');
    return;
  }

  const auto deadline = search::Clock::now() + api::max_search_time;
  while (true) {
    const auto [lines, finished] = outbox.take();
    // Once closed, nothing more is sent: a search cut short must not pass for a finished one.
    if (closed_ || !sink(lines) || finished) break;
    if (search::Clock::now() >= deadline) control.stop = true;
  }
  control.stop = true;
  worker.join();
}

}  // namespace gambeta::web
