#include <windows.h>

#include <system_error>

#include "engine/system/append_file.hpp"

namespace gambeta::system {
namespace {

[[noreturn]] void fail(DWORD error, const std::string& path) {
  throw std::system_error(static_cast<int>(error), std::system_category(), path + ": cannot write to it");
}

HANDLE handle_of(std::intptr_t handle) { return reinterpret_cast<HANDLE>(handle); }

bool seek(HANDLE file, std::uint64_t offset) {
  LARGE_INTEGER position{};
  position.QuadPart = static_cast<LONGLONG>(offset);
  return SetFilePointerEx(file, position, nullptr, FILE_BEGIN) != 0;
}

}  // namespace

// Not sharing the right to write is the lock.
AppendFile::AppendFile(std::string path)
    : path_(std::move(path)),
      handle_(reinterpret_cast<std::intptr_t>(CreateFileA(path_.c_str(), GENERIC_WRITE, FILE_SHARE_READ, nullptr,
                                                          OPEN_ALWAYS, FILE_ATTRIBUTE_NORMAL, nullptr))) {
  if (handle_of(handle_) != INVALID_HANDLE_VALUE) return;
  if (GetLastError() == ERROR_SHARING_VIOLATION) throw std::runtime_error(path_ + ": another process is writing to it");
  fail(GetLastError(), path_);
}

AppendFile::~AppendFile() { CloseHandle(handle_of(handle_)); }

std::uint64_t AppendFile::size() const {
  if (GetFileType(handle_of(handle_)) != FILE_TYPE_DISK) return 0;
  LARGE_INTEGER size{};
  if (GetFileSizeEx(handle_of(handle_), &size) == 0) fail(GetLastError(), path_);
  return static_cast<std::uint64_t>(size.QuadPart);
}

void AppendFile::append(std::string_view bytes) {
  const std::uint64_t before = size();
  if (before > 0 && !seek(handle_of(handle_), before)) fail(GetLastError(), path_);
  DWORD written = 0;
  const BOOL succeeded =
      WriteFile(handle_of(handle_), bytes.data(), static_cast<DWORD>(bytes.size()), &written, nullptr);
  if (succeeded != 0 && written == bytes.size()) return;
  const DWORD error = succeeded != 0 ? ERROR_DISK_FULL : GetLastError();
  if (size() > before) truncate(before);
  fail(error, path_);
}

void AppendFile::truncate(std::uint64_t size) {
  if (!seek(handle_of(handle_), size) || SetEndOfFile(handle_of(handle_)) == 0) fail(GetLastError(), path_);
}

void AppendFile::sync() {
  if (size() > 0 && FlushFileBuffers(handle_of(handle_)) == 0) fail(GetLastError(), path_);
}

}  // namespace gambeta::system
