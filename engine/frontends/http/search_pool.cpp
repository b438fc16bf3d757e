#include "engine/frontends/http/search_pool.hpp"

#include <fmt/core.h>

#include <thread>
#include <utility>

#include "engine/frontends/http/limits.hpp"

namespace gambeta::web {
namespace {

using namespace std::chrono_literals;

/// A closed tab shows only as a failed write, so a blank line is written this often while there is no news.
constexpr auto heartbeat = 50ms;
/// Long enough for the search of a tab that has just moved on to end.
constexpr auto longest_wait_for_a_session = 1s;

/// Lines on their way from the search's thread to the connection's.
class Outbox {
 public:
  void post(std::string_view line, bool is_last = false) {
    const std::lock_guard lock(mutex_);
    lines_.append(line).push_back('\n');
    finished_ = is_last;
    changed_.notify_one();
  }

  /// Waits a heartbeat at most. Also says whether these are the last lines.
  std::pair<std::string, bool> take() {
    std::unique_lock lock(mutex_);
    changed_.wait_for(lock, heartbeat, [&] { return !lines_.empty(); });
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

Response SearchPool::respond(Job job) {
  return {.content_type = "application/x-ndjson",
          .stream = [this, session = borrow(), job = std::move(job)](const Sink& sink) { run(job, *session, sink); }};
}

std::shared_ptr<Session> SearchPool::borrow() {
  std::unique_lock lock(mutex_);
  if (idle_.empty() && sessions_.size() < max_searches) {
    idle_.push_back(sessions_.emplace_back(std::make_unique<Session>(options_)).get());
  }
  if (!returned_.wait_for(lock, longest_wait_for_a_session, [&] { return !idle_.empty(); })) {
    throw Busy(fmt::format("{} searches are running, which is the limit: close a tab", max_searches));
  }
  Session* const session = idle_.back();
  idle_.pop_back();
  lock.unlock();
  return {session, [this](Session* used) {
            const std::lock_guard guard(mutex_);
            idle_.push_back(used);
            returned_.notify_one();
          }};
}

void SearchPool::run(const Job& job, Session& session, const Sink& sink) const {
  Outbox outbox;
  search::Control control;
  const auto work = [&] {
    try {
      job(session, control, [&](const std::string& line) { outbox.post(line); });
      outbox.post(R"({"done":true})", true);
    } catch (const std::exception& error) {
      outbox.post(error_response(500, fmt::format("the search failed: {}", error.what())).body, true);
    }
  };
  std::thread worker;
  try {
    worker = std::thread(work);
  } catch (const std::system_error& error) {
    sink(error_response(500, fmt::format("the search cannot start: {}", error.what())).body + '\n');
    return;
  }

  const auto deadline = search::Clock::now() + max_search_time;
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
