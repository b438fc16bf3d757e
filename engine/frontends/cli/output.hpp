#pragma once

#include <stdexcept>
#include <string_view>

#include "messages/message.hpp"

// Results go to standard output, and a write that fails is never passed over.
namespace gambeta::cli {

/// Nobody reads standard output any more, as after `| head`. The command ends quietly.
class ClosedPipe : public std::runtime_error {
 public:
  ClosedPipe() : std::runtime_error("standard output is closed") {}
};

/// Buffered. These throw ClosedPipe, or std::runtime_error for another failure such as a full disk.
void print(std::string_view text);
void flush();
inline void print_now(std::string_view text) {
  print(text);
  flush();
}

/// In which messages are told. It is English unless a command changes it.
Speech& speech();

/// Writes "gambeta: MESSAGE" as a line on standard error.
void print_error(std::string_view message);
inline void print_error(const Message& message) { print_error(message.text(speech())); }
inline void warn(const Message& message) { print_error(Message("phrase.warning", message)); }
/// Writes the text as it is on standard error.
void print_progress(std::string_view text);

}  // namespace gambeta::cli
