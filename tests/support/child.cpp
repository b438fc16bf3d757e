#include "tests/support/child.hpp"

#include <fcntl.h>
#include <poll.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <csignal>
#include <stdexcept>
#include <system_error>

#include "variants/board/text.hpp"

namespace gambeta::test {
namespace {

void close_once(int& descriptor) {
  if (descriptor >= 0) close(descriptor);
  descriptor = -1;
}

void read_some(int& descriptor, std::string& text) {
  std::array<char, 65536> buffer{};
  const ssize_t size = read(descriptor, buffer.data(), buffer.size());
  if (size > 0) text.append(buffer.data(), static_cast<std::size_t>(size));
  if (size == 0) close_once(descriptor);
}

/// In a process group of its own, and with the signal handling that a shell would give it.
int spawn(const std::vector<std::string>& command, const std::array<int, 3>& streams, pid_t& id) {
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  for (int stream = 0; stream < 3; ++stream) posix_spawn_file_actions_adddup2(&actions, streams[stream], stream);
  sigset_t usual;
  sigemptyset(&usual);
  for (const int number : {SIGPIPE, SIGINT}) sigaddset(&usual, number);
  posix_spawnattr_t attributes;
  posix_spawnattr_init(&attributes);
  posix_spawnattr_setsigdefault(&attributes, &usual);
  posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETSIGDEF | POSIX_SPAWN_SETPGROUP);

  std::vector<char*> argv;
  for (const std::string& word : command) argv.push_back(const_cast<char*>(word.c_str()));
  argv.push_back(nullptr);
  const int error = posix_spawnp(&id, argv[0], &actions, &attributes, argv.data(), environ);
  posix_spawnattr_destroy(&attributes);
  posix_spawn_file_actions_destroy(&actions);
  return error;
}

}  // namespace

Child::Child(const std::vector<std::string>& command) {
  std::signal(SIGPIPE, SIG_IGN);
  std::array<std::array<int, 2>, 3> pipes{};
  for (auto& ends : pipes) {
    if (pipe2(ends.data(), O_CLOEXEC) != 0) throw std::system_error(errno, std::generic_category(), "pipe");
  }
  const std::array<int, 3> streams{pipes[0][0], pipes[1][1], pipes[2][1]};
  const int error = spawn(command, streams, id_);
  for (const int stream : streams) close(stream);
  if (error != 0) throw std::system_error(error, std::generic_category(), "cannot start " + command.front());
  input_ = pipes[0][1];
  output_ = pipes[1][0];
  error_ = pipes[2][0];
  fcntl(input_, F_SETFL, O_NONBLOCK);
}

Child::~Child() {
  if (id_ > 0) {
    kill(-id_, SIGKILL);
    waitpid(id_, nullptr, 0);
  }
  for (int* descriptor : {&input_, &output_, &error_}) close_once(*descriptor);
}

void Child::exchange(std::string_view& input, Deadline until) {
  if (std::chrono::steady_clock::now() > until) {
    throw std::runtime_error("the program does not answer, after:\n" + unread_.out + unread_.err);
  }
  std::array<pollfd, 3> streams{{{input.empty() ? -1 : input_, POLLOUT, 0}, {output_, POLLIN, 0}, {error_, POLLIN, 0}}};
  poll(streams.data(), streams.size(), output_ < 0 && error_ < 0 ? 1 : 100);
  if (streams[0].revents != 0) {
    const ssize_t size = ::write(input_, input.data(), input.size());
    if (size > 0) input.remove_prefix(static_cast<std::size_t>(size));
    if (size < 0 && errno == EPIPE) close_once(input_);
  }
  if (streams[1].revents != 0) read_some(output_, unread_.out);
  if (streams[2].revents != 0) read_some(error_, unread_.err);
}

void Child::write(std::string_view bytes) {
  for (const Deadline until = deadline(); !bytes.empty() && input_ >= 0;) exchange(bytes, until);
}

std::string Child::read_through(std::string_view prefix) {
  std::string& out = unread_.out;
  std::string_view nothing;
  const Deadline until = deadline();
  for (std::size_t start = 0;;) {
    const std::size_t end = out.find('\n', start);
    if (end == std::string::npos) {
      if (output_ < 0) throw std::runtime_error("no line starts with " + quote(prefix) + " in:\n" + out + unread_.err);
      exchange(nothing, until);
    } else if (out.compare(start, prefix.size(), prefix) == 0) {
      std::string text = out.substr(0, end + 1);
      out.erase(0, end + 1);
      return text;
    } else {
      start = end + 1;
    }
  }
}

void Child::close_input() { close_once(input_); }
void Child::close_output() { close_once(output_); }

void Child::signal(int number) const {
  if (id_ > 0) kill(id_, number);
}

Outcome Child::wait() {
  std::string_view nothing;
  int status = 0;
  for (const Deadline until = deadline(); output_ >= 0 || error_ >= 0 || waitpid(id_, &status, WNOHANG) == 0;) {
    exchange(nothing, until);
  }
  id_ = -1;
  unread_.status = WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
  return unread_;
}

std::vector<std::string> gambeta_command(std::vector<std::string> arguments) {
  arguments.insert(arguments.begin(), GAMBETA_EXECUTABLE);
  return arguments;
}

Outcome run_program(const std::vector<std::string>& command, std::string_view input) {
  Child child(command);
  child.write(input);
  child.close_input();
  return child.wait();
}

Outcome run_shell(const std::string& script, std::string_view input) {
  return run_program({"sh", "-c", script, GAMBETA_EXECUTABLE}, input);
}

std::vector<std::string> lines_starting(std::string_view text, std::string_view prefix) {
  std::vector<std::string> lines;
  for (const std::string_view line : split(text, '\n')) {
    if (!line.empty() && line.starts_with(prefix)) lines.emplace_back(line);
  }
  return lines;
}

}  // namespace gambeta::test
