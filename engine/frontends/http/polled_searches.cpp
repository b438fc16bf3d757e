#include "engine/frontends/http/polled_searches.hpp"

#include <fmt/format.h>

#include <chrono>
#include <condition_variable>
#include <random>
#include <utility>

namespace gambeta::web {

class PolledSearches::Mailbox {
 public:
  /// Says whether the client is still there.
  bool put(std::string_view lines) {
    const std::lock_guard lock(mutex_);
    if (lines != "\n") {
      lines_ += lines;
      filled_.notify_all();
    }
    return is_attended();
  }

  std::optional<std::string> take() {
    std::unique_lock lock(mutex_);
    if (!is_attended()) return std::nullopt;
    last_poll_ = Clock::now();
    filled_.wait_for(lock, longest_poll, [&] { return !lines_.empty(); });
    return std::exchange(lines_, "");
  }

  void abandon() {
    const std::lock_guard lock(mutex_);
    abandoned_ = true;
  }

  bool is_abandoned() {
    const std::lock_guard lock(mutex_);
    return !is_attended();
  }

 private:
  using Clock = std::chrono::steady_clock;
  /// Short, because the browser's other requests may be queueing behind it.
  static constexpr std::chrono::milliseconds longest_poll{100};
  static constexpr std::chrono::seconds longest_absence{5};

  bool is_attended() const { return !abandoned_ && Clock::now() - last_poll_ < longest_absence; }

  std::mutex mutex_;
  std::condition_variable filled_;
  std::string lines_;
  Clock::time_point last_poll_ = Clock::now();
  bool abandoned_ = false;
};

std::string PolledSearches::start(Stream stream) {
  const std::lock_guard lock(mutex_);
  std::erase_if(entries_, [](const auto& named) {
    const Entry& entry = named.second;
    return entry.mailbox->is_abandoned() && entry.task.wait_for(std::chrono::seconds(0)) == std::future_status::ready;
  });
  auto mailbox = std::make_shared<Mailbox>();
  // The stream holds a place in the pool, so it must go when it ends and not when its entry does.
  auto task = std::async(std::launch::async, [mailbox, held = std::move(stream)]() mutable {
    std::exchange(held, {})([&](std::string_view lines) { return mailbox->put(lines); });
  });
  // A counter would let a page that outlives the server poll a stranger's search in the next one.
  std::random_device random;
  std::string name = fmt::format("{:08x}{:08x}", random(), random());
  entries_.emplace(name, Entry{std::move(mailbox), std::move(task)});
  return name;
}

std::optional<std::string> PolledSearches::poll(const std::string& name) {
  const std::shared_ptr<Mailbox> mailbox = find(name);
  return mailbox ? mailbox->take() : std::nullopt;
}

void PolledSearches::stop(const std::string& name) {
  if (const std::shared_ptr<Mailbox> mailbox = find(name)) mailbox->abandon();
}

std::shared_ptr<PolledSearches::Mailbox> PolledSearches::find(const std::string& name) {
  const std::lock_guard lock(mutex_);
  const auto entry = entries_.find(name);
  return entry == entries_.end() ? nullptr : entry->second.mailbox;
}

}  // namespace gambeta::web
