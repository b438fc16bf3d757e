#include <fmt/format.h>
#include <windows.h>

#include <algorithm>
#include <array>
#include <atomic>
#include <mutex>
#include <system_error>

#include "engine/system/process.hpp"

namespace gambeta::system {
namespace {

using std::chrono::milliseconds;

struct CloseIt {
  void operator()(HANDLE handle) const { CloseHandle(handle); }
};
using Handle = std::unique_ptr<void, CloseIt>;

constexpr DWORD pipe_bytes = 1 << 16;

[[noreturn]] void fail(const std::string& what) {
  throw std::system_error(static_cast<int>(GetLastError()), std::system_category(), what);
}

Handle checked(HANDLE handle, const char* what) {
  if (handle == nullptr || handle == INVALID_HANDLE_VALUE) fail(what);
  return Handle(handle);
}

/// A named pipe, because an anonymous one cannot be waited on with a time limit.
struct Pipe {
  explicit Pipe(bool we_read) {
    static std::atomic<unsigned> serial = 0;
    const std::string name = fmt::format(R"(\\.\pipe\gambeta-{}-{})", GetCurrentProcessId(), ++serial);
    const DWORD mode =
        (we_read ? PIPE_ACCESS_INBOUND : PIPE_ACCESS_OUTBOUND) | FILE_FLAG_OVERLAPPED | FILE_FLAG_FIRST_PIPE_INSTANCE;
    ours =
        checked(CreateNamedPipeA(name.c_str(), mode, PIPE_REJECT_REMOTE_CLIENTS, 1, pipe_bytes, pipe_bytes, 0, nullptr),
                "cannot open a pipe");
    SECURITY_ATTRIBUTES inherited{sizeof(SECURITY_ATTRIBUTES), nullptr, TRUE};
    const DWORD access = we_read ? GENERIC_WRITE | FILE_READ_ATTRIBUTES : GENERIC_READ;
    theirs = checked(CreateFileA(name.c_str(), access, 0, &inherited, OPEN_EXISTING, 0, nullptr), "cannot open a pipe");
  }

  /// `start` begins an overlapped read or write.
  std::optional<std::size_t> transfer(milliseconds patience, const auto& start) const {
    OVERLAPPED state{};
    state.hEvent = done.get();
    if (start(ours.get(), &state) == 0) {
      if (GetLastError() != ERROR_IO_PENDING) return 0;
      if (WaitForSingleObject(done.get(), static_cast<DWORD>(patience.count())) != WAIT_OBJECT_0) CancelIo(ours.get());
    }
    DWORD size = 0;
    const bool is_open =
        GetOverlappedResult(ours.get(), &state, &size, TRUE) != 0 || GetLastError() == ERROR_OPERATION_ABORTED;
    return size == 0 && is_open ? std::nullopt : std::optional<std::size_t>(size);
  }

  Handle ours;
  Handle theirs;
  Handle done = checked(CreateEventA(nullptr, TRUE, FALSE, nullptr), "cannot open a pipe");
};

/// As the C runtime parses it: backslashes count double only before a quotation mark.
std::string command_line(const std::vector<std::string>& command) {
  std::string line;
  for (const std::string& word : command) {
    line += line.empty() ? "\"" : " \"";
    std::size_t backslashes = 0;
    for (const char c : word) {
      if (c == '"') line.append(backslashes + 1, '\\');
      backslashes = c == '\\' ? backslashes + 1 : 0;
      line += c;
    }
    line.append(backslashes, '\\') += '"';
  }
  return line;
}

}  // namespace

std::string find_program(const std::string& name) {
  std::array<char, 4096> file{};
  for (const std::string& spelling : {name + ".exe", name}) {
    const DWORD size = SearchPathA(nullptr, spelling.c_str(), nullptr, file.size(), file.data(), nullptr);
    if (size > 0 && size < file.size() && (GetFileAttributesA(file.data()) & FILE_ATTRIBUTE_DIRECTORY) == 0) {
      return file.data();
    }
  }
  return "";
}

// The system closes the job however we end, and that ends every process in it.
struct Process::Handles {
  Pipe input{false};
  Pipe output{true};
  Handle program;
  Handle job = checked(CreateJobObjectA(nullptr, nullptr), "cannot make a job");
};

Process::Process(const std::vector<std::string>& command) {
  // Another thread's program must not inherit this one's ends of the pipes.
  static std::mutex starting;
  const std::lock_guard lock(starting);
  handles_ = std::make_unique<Handles>();
  Handles& own = *handles_;
  JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits{};
  limits.BasicLimitInformation.LimitFlags =
      JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE | JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION;
  SetInformationJobObject(own.job.get(), JobObjectExtendedLimitInformation, &limits, sizeof(limits));

  STARTUPINFOA startup{};
  startup.cb = sizeof(startup);
  startup.dwFlags = STARTF_USESTDHANDLES;
  startup.hStdInput = own.input.theirs.get();
  startup.hStdOutput = own.output.theirs.get();
  startup.hStdError = GetStdHandle(STD_ERROR_HANDLE);
  PROCESS_INFORMATION started{};
  std::string line = command_line(command);
  if (CreateProcessA(nullptr, line.data(), nullptr, nullptr, TRUE, CREATE_SUSPENDED | CREATE_NEW_PROCESS_GROUP, nullptr,
                     nullptr, &startup, &started) == 0) {
    fail("cannot run " + command.front());
  }
  own.program.reset(started.hProcess);
  const Handle thread(started.hThread);
  AssignProcessToJobObject(own.job.get(), own.program.get());
  ResumeThread(thread.get());
  own.input.theirs.reset();
  own.output.theirs.reset();
}

Process::~Process() { TerminateProcess(handles_->program.get(), 1); }

std::optional<std::size_t> Process::read(std::span<char> buffer, milliseconds patience) {
  // A dead program's own children may still hold the pipe open.
  const bool had_ended = wait({}).has_value();
  const auto size = handles_->output.transfer(patience, [&](HANDLE pipe, OVERLAPPED* state) {
    return ReadFile(pipe, buffer.data(), static_cast<DWORD>(buffer.size()), nullptr, state);
  });
  return had_ended ? size.value_or(0) : size;
}

std::optional<std::size_t> Process::write(std::string_view bytes, milliseconds patience) {
  return handles_->input.transfer(patience, [&](HANDLE pipe, OVERLAPPED* state) {
    const auto size = static_cast<DWORD>(std::min<std::size_t>(bytes.size(), pipe_bytes));
    return WriteFile(pipe, bytes.data(), size, nullptr, state);
  });
}

std::optional<std::string> Process::wait(milliseconds patience) {
  HANDLE program = handles_->program.get();
  if (WaitForSingleObject(program, static_cast<DWORD>(patience.count())) != WAIT_OBJECT_0) return std::nullopt;
  DWORD status = 0;
  GetExitCodeProcess(program, &status);
  return fmt::format("exit status {}", status);
}

}  // namespace gambeta::system
