#include <windows.h>

#include <cerrno>

#include "engine/system/console.hpp"

namespace gambeta::system {
namespace {

std::atomic<std::atomic<bool>*> interrupt_flag = nullptr;
std::atomic<ULONGLONG> first_interrupt_milliseconds = 0;

BOOL WINAPI on_interrupt(DWORD /*event*/) {
  if (!interrupt_flag.load()->exchange(true)) first_interrupt_milliseconds = GetTickCount64();
  return GetTickCount64() - first_interrupt_milliseconds <= 1000 ? TRUE : FALSE;
}

HANDLE handle_of(Stream stream) {
  if (stream == Stream::input) return GetStdHandle(STD_INPUT_HANDLE);
  return GetStdHandle(stream == Stream::output ? STD_OUTPUT_HANDLE : STD_ERROR_HANDLE);
}

}  // namespace

void prepare_console() {
  for (const Stream stream : {Stream::output, Stream::error}) {
    DWORD mode = 0;
    if (GetConsoleMode(handle_of(stream), &mode) == 0) continue;
    SetConsoleMode(handle_of(stream), mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
    SetConsoleOutputCP(CP_UTF8);
  }
}

bool is_terminal(Stream stream) {
  DWORD mode = 0;
  return GetConsoleMode(handle_of(stream), &mode) != 0;
}

void catch_interrupts(std::atomic<bool>& flag) {
  if (interrupt_flag.exchange(&flag) == nullptr) SetConsoleCtrlHandler(on_interrupt, TRUE);
}

std::size_t read_input(std::span<char> buffer) {
  // Ctrl-C cuts a console read short, which ends the input as it is meant to end the command.
  DWORD size = 0;
  ReadFile(handle_of(Stream::input), buffer.data(), static_cast<DWORD>(buffer.size()), &size, nullptr);
  return size;
}

bool await_input(std::chrono::milliseconds patience) {
  const HANDLE input = handle_of(Stream::input);
  const auto milliseconds = static_cast<DWORD>(patience.count());
  if (is_terminal(Stream::input)) return WaitForSingleObject(input, milliseconds) == WAIT_OBJECT_0;
  DWORD waiting = 0;
  // This fails for a file and for a closed pipe, neither of which keeps a reader waiting.
  if (PeekNamedPipe(input, nullptr, 0, nullptr, &waiting, nullptr) == 0 || waiting > 0) return true;
  Sleep(milliseconds);
  return false;
}

// The C runtime reports a pipe that is being closed as EINVAL.
bool is_closed_pipe(int error) { return error == EPIPE || error == EINVAL; }

}  // namespace gambeta::system
