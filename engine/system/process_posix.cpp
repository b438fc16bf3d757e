#include <fcntl.h>
#include <fmt/format.h>
#include <poll.h>
#include <spawn.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <csignal>
#include <cstdlib>
#include <mutex>
#include <system_error>
#include <thread>

#include "engine/system/process.hpp"

extern char** environ;  // NOLINT(readability-redundant-declaration): POSIX leaves this to the program.

namespace gambeta::system {
namespace {

using std::chrono::milliseconds;

class Pipe {
 public:
  Pipe() {
    if (pipe(ends_.data()) != 0) throw std::system_error(errno, std::generic_category(), "cannot open a pipe");
    for (const int end : ends_) fcntl(end, F_SETFD, FD_CLOEXEC);
  }
  ~Pipe() {
    close_reading();
    close_writing();
  }
  Pipe(const Pipe&) = delete;
  Pipe& operator=(const Pipe&) = delete;

  int reading() const { return ends_[0]; }
  int writing() const { return ends_[1]; }
  void close_reading() { close_end(ends_[0]); }
  void close_writing() { close_end(ends_[1]); }

 private:
  static void close_end(int& end) {
    if (end >= 0) close(end);
    end = -1;
  }

  std::array<int, 2> ends_{-1, -1};
};

/// `group` 0 starts a new process group.
pid_t spawn(std::vector<std::string> command, pid_t group, int input, std::optional<int> output) {
  std::vector<char*> words(command.size() + 1);
  std::ranges::transform(command, words.begin(), [](std::string& word) { return word.data(); });
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  posix_spawn_file_actions_adddup2(&actions, input, STDIN_FILENO);
  if (output) posix_spawn_file_actions_adddup2(&actions, *output, STDOUT_FILENO);
  posix_spawnattr_t attributes;
  posix_spawnattr_init(&attributes);
  posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP);
  posix_spawnattr_setpgroup(&attributes, group);
  pid_t id = 0;
  const int error = posix_spawn(&id, command.front().c_str(), &actions, &attributes, words.data(), environ);
  posix_spawnattr_destroy(&attributes);
  posix_spawn_file_actions_destroy(&actions);
  if (error != 0) throw std::system_error(error, std::generic_category(), "cannot run " + command.front());
  return id;
}

void reap(pid_t id) {
  while (id > 0 && waitpid(id, nullptr, 0) < 0 && errno == EINTR) {
  }
}

bool becomes_ready(int descriptor, short event, milliseconds patience) {
  pollfd watched{descriptor, event, 0};
  return poll(&watched, 1, static_cast<int>(patience.count())) > 0;
}

std::optional<std::size_t> bytes_moved(ssize_t size) {
  if (size >= 0) return size;
  return errno == EAGAIN || errno == EINTR ? std::nullopt : std::optional<std::size_t>(0);
}

bool is_program(const std::string& path) {
  struct stat status {};
  return stat(path.c_str(), &status) == 0 && S_ISREG(status.st_mode) && access(path.c_str(), X_OK) == 0;
}

}  // namespace

std::string find_program(const std::string& name) {
  if (name.find('/') != std::string::npos) return is_program(name) ? name : "";
  const char* path = std::getenv("PATH");  // NOLINT(concurrency-mt-unsafe): nothing changes the environment.
  for (std::string_view rest = path == nullptr ? "" : path; !rest.empty();) {
    const std::string_view folder = rest.substr(0, rest.find(':'));
    rest.remove_prefix(std::min(rest.size(), folder.size() + 1));
    std::string file = fmt::format("{}/{}", folder.empty() ? "." : folder, name);
    if (is_program(file)) return file;
  }
  return "";
}

// The program shares a process group with a keeper, which waits for the lifeline to close and then ends the group. The
// system closes the lifeline however we end, and the group takes in the programs behind a wrapper script.
struct Process::Handles {
  Handles() = default;
  Handles(const Handles&) = delete;
  Handles& operator=(const Handles&) = delete;
  ~Handles() {
    if (keeper > 0) kill(-keeper, SIGKILL);
    if (program > 0) kill(program, SIGKILL);  // It may have left the group.
    reap(program);
    reap(keeper);
  }

  Pipe lifeline;
  Pipe input;
  Pipe output;
  pid_t keeper = 0;
  pid_t program = 0;
  std::optional<std::string> ending;
};

Process::Process(const std::vector<std::string>& command) {
  // Between `pipe` and `fcntl`, another thread's program would inherit the pipe and hold it open.
  static std::mutex starting;
  const std::lock_guard lock(starting);
  handles_ = std::make_unique<Handles>();
  Handles& own = *handles_;
  own.keeper = spawn({"/bin/sh", "-c", "trap '' HUP INT TERM; read -r _; kill -KILL 0"}, 0, own.lifeline.reading(), {});
  own.program = spawn(command, own.keeper, own.input.reading(), own.output.writing());
  own.lifeline.close_reading();
  own.input.close_reading();
  own.output.close_writing();
  fcntl(own.input.writing(), F_SETFL, O_NONBLOCK);
}

Process::~Process() = default;

std::optional<std::size_t> Process::read(std::span<char> buffer, milliseconds patience) {
  const int output = handles_->output.reading();
  // A dead program's own children may still hold the pipe open.
  if (!becomes_ready(output, POLLIN, patience)) {
    if (!wait({})) return std::nullopt;
    if (!becomes_ready(output, POLLIN, {})) return 0;
  }
  return bytes_moved(::read(output, buffer.data(), buffer.size()));
}

std::optional<std::size_t> Process::write(std::string_view bytes, milliseconds patience) {
  if (!becomes_ready(handles_->input.writing(), POLLOUT, patience)) return std::nullopt;
  return bytes_moved(::write(handles_->input.writing(), bytes.data(), bytes.size()));
}

std::optional<std::string> Process::wait(milliseconds patience) {
  const auto deadline = std::chrono::steady_clock::now() + patience;
  Handles& own = *handles_;
  while (own.program > 0) {
    int status = 0;
    if (waitpid(own.program, &status, WNOHANG) != 0) {
      own.program = 0;
      own.ending = WIFSIGNALED(status) ? fmt::format("signal {}", WTERMSIG(status))
                                       : fmt::format("exit status {}", WEXITSTATUS(status));
    } else if (std::chrono::steady_clock::now() >= deadline) {
      break;
    } else {
      std::this_thread::sleep_for(milliseconds(1));
    }
  }
  return own.ending;
}

}  // namespace gambeta::system
