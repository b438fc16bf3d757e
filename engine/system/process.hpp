#pragma once

#include <chrono>
#include <cstddef>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace gambeta::system {

/// The file that a command's first word names, which is looked for on PATH unless it has a folder. Empty if none.
std::string find_program(const std::string& name);

/// A running program with pipes for its standard input and output. Ctrl-C does not reach it. It ends, with every
/// process that it started, when this object goes or when our own process ends, even by `kill -9`.
class Process {
 public:
  /// The first word is the program's file. Throws std::system_error.
  explicit Process(const std::vector<std::string>& command);
  ~Process();
  Process(const Process&) = delete;
  Process& operator=(const Process&) = delete;

  /// These give the number of bytes moved: nothing if none could be within `patience`, and 0 if the program has gone.
  std::optional<std::size_t> read(std::span<char> buffer, std::chrono::milliseconds patience);
  std::optional<std::size_t> write(std::string_view bytes, std::chrono::milliseconds patience);

  /// How the program ended, such as "exit status 3" or "signal 11", or nothing if it still runs after `patience`.
  std::optional<std::string> wait(std::chrono::milliseconds patience);

 private:
  struct Handles;
  std::unique_ptr<Handles> handles_;
};

}  // namespace gambeta::system
