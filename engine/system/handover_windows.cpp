#include <process.h>
#include <windows.h>

#include <array>
#include <cerrno>
#include <cstdlib>
#include <system_error>

#include "engine/system/handover.hpp"

namespace gambeta::system {
namespace {

/// The C runtime joins arguments with spaces and leaves their quoting to the caller.
std::string quoted(const std::string& word) {
  if (!word.empty() && word.find_first_of(" \t\"") == std::string::npos) return word;
  std::string text = "\"";
  std::size_t backslashes = 0;
  for (const char c : word) {
    if (c == '"') text.append(backslashes + 1, '\\');
    backslashes = c == '\\' ? backslashes + 1 : 0;
    text += c;
  }
  return text.append(backslashes, '\\') + '"';
}

}  // namespace

std::string own_executable() {
  std::array<char, 4096> path{};
  const DWORD size = GetModuleFileNameA(nullptr, path.data(), static_cast<DWORD>(path.size()));
  return size > 0 ? std::string(path.data(), size) : "gambeta";
}

void hand_over_to(const std::vector<std::string>& command) {
  std::vector<std::string> words;
  for (const std::string& word : command) words.push_back(quoted(word));
  std::vector<const char*> argv;
  for (const std::string& word : words) argv.push_back(word.c_str());
  argv.push_back(nullptr);
  const intptr_t status = _spawnvp(_P_WAIT, command.front().c_str(), argv.data());
  if (status == -1) throw std::system_error(errno, std::generic_category());
  std::exit(static_cast<int>(status));
}

}  // namespace gambeta::system
