#include <poll.h>
#include <unistd.h>

#include <cerrno>
#include <csignal>
#include <ctime>

#include "engine/system/console.hpp"

namespace gambeta::system {
namespace {

std::atomic<std::atomic<bool>*> interrupt_flag = nullptr;
std::atomic<std::int64_t> first_interrupt_milliseconds = 0;

void on_interrupt(int signal) {
  timespec time{};
  clock_gettime(CLOCK_MONOTONIC, &time);
  const std::int64_t now = std::int64_t{time.tv_sec} * 1000 + time.tv_nsec / 1'000'000;
  // One request often arrives twice: timeout(1), for one, signals both the process and its group.
  if (!interrupt_flag.load()->exchange(true)) {
    first_interrupt_milliseconds = now;
  } else if (now - first_interrupt_milliseconds > 1000) {
    _exit(128 + signal);
  }
}

void do_nothing(int /*signal*/) {}

void handle(int signal, void (*handler)(int), int flags) {
  struct sigaction action {};
  action.sa_handler = handler;
  action.sa_flags = flags;
  sigaction(signal, &action, nullptr);
}

bool is_ignored(int signal) {
  struct sigaction action {};
  return sigaction(signal, nullptr, &action) == 0 && action.sa_handler == SIG_IGN;
}

}  // namespace

void prepare_console() {
  // Unlike SIG_IGN, a handler is not inherited by the programs that we start.
  for (const int signal : {SIGPIPE, SIGXFSZ}) handle(signal, do_nothing, SA_RESTART);
}

bool is_terminal(Stream stream) { return isatty(static_cast<int>(stream)) == 1; }

void catch_interrupts(std::atomic<bool>& flag) {
  interrupt_flag = &flag;
  handle(SIGINT, on_interrupt, SA_RESTART);
  handle(SIGTERM, on_interrupt, SA_RESTART);
  if (!is_ignored(SIGHUP)) handle(SIGHUP, on_interrupt, SA_RESTART);  // As under nohup.
}

std::size_t read_input(std::span<char> buffer) {
  while (true) {
    const ssize_t size = read(STDIN_FILENO, buffer.data(), buffer.size());
    if (size >= 0) return static_cast<std::size_t>(size);
    if (errno == EAGAIN) {
      pollfd input{STDIN_FILENO, POLLIN, 0};
      poll(&input, 1, -1);
    } else if (errno != EINTR) {
      return 0;
    }
  }
}

bool await_input(std::chrono::milliseconds patience) {
  pollfd input{STDIN_FILENO, POLLIN, 0};
  return poll(&input, 1, static_cast<int>(patience.count())) > 0;
}

bool is_closed_pipe(int error) { return error == EPIPE || error == ECONNRESET; }

}  // namespace gambeta::system
