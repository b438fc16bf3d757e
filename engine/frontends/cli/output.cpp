#include "engine/frontends/cli/output.hpp"

#include <fmt/format.h>

#include <cerrno>
#include <cstdio>
#include <system_error>

#include "engine/system/console.hpp"

namespace gambeta::cli {
namespace {

[[noreturn]] void fail(int error) {
  if (system::is_closed_pipe(error)) throw ClosedPipe();
  throw std::system_error(error, std::generic_category(), "cannot write to standard output");
}

}  // namespace

void print(std::string_view text) {
  if (!text.empty() && std::fwrite(text.data(), 1, text.size(), stdout) != text.size()) fail(errno);
}

void flush() {
  if (std::fflush(stdout) != 0) fail(errno);
}

Speech& speech() {
  static Speech chosen;
  return chosen;
}

void print_error(std::string_view message) { print_progress(fmt::format("gambeta: {}\n", message)); }

void print_progress(std::string_view text) {
  if (text.empty()) return;
  std::fwrite(text.data(), 1, text.size(), stderr);
  std::fflush(stderr);
}

}  // namespace gambeta::cli
