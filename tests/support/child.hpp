#pragma once

#include <chrono>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace gambeta::test {

/// How a program ended. A signal's status is 128 plus its number.
struct Outcome {
  int status = 0;
  std::string out;
  std::string err;
};

/// A running program with pipes for its three streams. A wait that outlasts `patience` throws std::runtime_error.
class Child {
 public:
  /// Long enough for a loaded machine under sanitizers.
  std::chrono::seconds patience{120};

  /// The first word is the program, which is looked for on PATH.
  explicit Child(const std::vector<std::string>& command);
  /// Kills the program and its own children if they are still running.
  ~Child();
  Child(const Child&) = delete;
  Child& operator=(const Child&) = delete;

  void write(std::string_view bytes);
  void send(std::string_view line) { write(std::string(line) + '\n'); }
  /// The output from here up to and including the first line that starts with `prefix`.
  std::string read_through(std::string_view prefix);

  void close_input();
  /// As `| head` does.
  void close_output();
  void signal(int number) const;
  int id() const { return id_; }
  /// Waits for the end, with the input left as it is. The outcome holds the output that was not yet read.
  Outcome wait();

 private:
  using Deadline = std::chrono::steady_clock::time_point;
  Deadline deadline() const { return std::chrono::steady_clock::now() + patience; }
  void exchange(std::string_view& input, Deadline until);

  int id_ = -1;
  int input_ = -1;
  int output_ = -1;
  int error_ = -1;
  Outcome unread_;
};

/// The command line that runs the executable under test with these arguments.
std::vector<std::string> gambeta_command(std::vector<std::string> arguments = {});

/// Runs a program to its end, with `input` as all of its standard input.
Outcome run_program(const std::vector<std::string>& command, std::string_view input = {});
inline Outcome run_gambeta(std::vector<std::string> arguments, std::string_view input = {}) {
  return run_program(gambeta_command(std::move(arguments)), input);
}
/// Runs a shell script in which "$0" is the executable under test.
Outcome run_shell(const std::string& script, std::string_view input = {});

/// The lines of `text` that start with `prefix`, without their ends.
std::vector<std::string> lines_starting(std::string_view text, std::string_view prefix);

}  // namespace gambeta::test
