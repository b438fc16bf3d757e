#include "engine/core/channel.hpp"

#include <chrono>
#include <condition_variable>
#include <deque>
#include <new>
#include <utility>

namespace gambeta {
namespace {

/// A signal handler cannot notify, so a waiting loop looks for an interrupt this often.
constexpr std::chrono::milliseconds interrupt_period{100};
constexpr std::size_t read_ahead_bytes = std::size_t{1} << 20U;

std::size_t weight(const InputLine& line) { return sizeof(line) + line.text.size(); }

}  // namespace

struct Channel::Inbox {
  std::mutex mutex;
  std::condition_variable changed;
  std::deque<InputLine> lines;
  std::size_t bytes = 0;
  bool woken = false;
  bool ended = false;
  bool abandoned = false;
  bool out_of_memory = false;

  void fill(LineReader reader) {
    bool failed = false;
    try {
      while (std::optional<InputLine> line = reader.next()) {
        std::unique_lock lock(mutex);
        changed.wait(lock, [&] { return abandoned || bytes < read_ahead_bytes; });
        if (abandoned) break;
        bytes += weight(*line);
        lines.push_back(std::move(*line));
        changed.notify_all();
      }
    } catch (const std::bad_alloc&) {
      failed = true;
    }
    const std::lock_guard lock(mutex);
    out_of_memory = failed;
    ended = woken = true;
    changed.notify_all();
  }
};

Channel::Channel(ByteSource source, TextSink sink, const std::atomic<bool>* interrupt)
    : inbox_(std::make_shared<Inbox>()),
      sink_(std::move(sink)),
      interrupt_(interrupt),
      reader_(&Inbox::fill, inbox_, LineReader(std::move(source))) {}

Channel::~Channel() {
  std::unique_lock lock(inbox_->mutex);
  inbox_->abandoned = true;
  inbox_->changed.notify_all();
  const bool ended = inbox_->ended;
  lock.unlock();
  // No portable call cuts a read short.
  ended ? reader_.join() : reader_.detach();
}

std::optional<InputLine> Channel::receive() {
  std::unique_lock lock(inbox_->mutex);
  while (inbox_->lines.empty() && !std::exchange(inbox_->woken, false) && !closed()) {
    inbox_->changed.wait_for(lock, interrupt_period);
  }
  lock.unlock();
  return poll();
}

std::optional<InputLine> Channel::poll() {
  const std::lock_guard lock(inbox_->mutex);
  if (inbox_->lines.empty()) return std::nullopt;
  InputLine line = std::move(inbox_->lines.front());
  inbox_->lines.pop_front();
  inbox_->bytes -= weight(line);
  inbox_->changed.notify_all();
  return line;
}

void Channel::sleep() {
  std::unique_lock lock(inbox_->mutex);
  while (!std::exchange(inbox_->woken, false) && !closed()) inbox_->changed.wait_for(lock, interrupt_period);
}

void Channel::put_back(InputLine line) {
  const std::lock_guard lock(inbox_->mutex);
  inbox_->bytes += weight(line);
  inbox_->lines.push_front(std::move(line));
}

bool Channel::input_ended() const {
  const std::lock_guard lock(inbox_->mutex);
  return inbox_->ended && inbox_->lines.empty();
}

bool Channel::closed() const { return failed_ || (interrupt_ != nullptr && *interrupt_); }

void Channel::rethrow_failure() const {
  if (failed_) std::rethrow_exception(failure_);
  const std::lock_guard lock(inbox_->mutex);
  if (inbox_->out_of_memory) throw std::bad_alloc();
}

void Channel::wake() {
  const std::lock_guard lock(inbox_->mutex);
  inbox_->woken = true;
  inbox_->changed.notify_all();
}

void Channel::send(std::string_view lines) {
  const std::lock_guard lock(sink_mutex_);
  if (failed_ || lines.empty()) return;
  try {
    lines.ends_with('\n') ? sink_(lines) : sink_(std::string(lines) + '\n');
  } catch (const std::exception&) {
    failure_ = std::current_exception();
    failed_ = true;
    wake();
  }
}

}  // namespace gambeta
