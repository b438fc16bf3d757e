#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <system_error>

#include "engine/system/append_file.hpp"

namespace gambeta::system {
namespace {

[[noreturn]] void fail(int error, const std::string& path) {
  throw std::system_error(error, std::generic_category(), path + ": cannot write to it");
}

int descriptor(std::intptr_t handle) { return static_cast<int>(handle); }

}  // namespace

AppendFile::AppendFile(std::string path)
    : path_(std::move(path)), handle_(open(path_.c_str(), O_WRONLY | O_APPEND | O_CREAT | O_CLOEXEC, 0666)) {
  if (handle_ < 0) fail(errno, path_);
  struct stat status {};
  const bool is_regular = fstat(descriptor(handle_), &status) == 0 && S_ISREG(status.st_mode);
  // A file system without locks gives another error, and is used as it is.
  if (is_regular && flock(descriptor(handle_), LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK) {
    close(descriptor(handle_));
    throw std::runtime_error(path_ + ": another process is writing to it");
  }
}

AppendFile::~AppendFile() { close(descriptor(handle_)); }

std::uint64_t AppendFile::size() const {
  struct stat status {};
  if (fstat(descriptor(handle_), &status) != 0) fail(errno, path_);
  return S_ISREG(status.st_mode) ? static_cast<std::uint64_t>(status.st_size) : 0;
}

void AppendFile::append(std::string_view bytes) {
  const std::uint64_t before = size();
  while (!bytes.empty()) {
    const ssize_t written = write(descriptor(handle_), bytes.data(), bytes.size());
    if (written >= 0) {
      bytes.remove_prefix(static_cast<std::size_t>(written));
    } else if (const int error = errno; error != EINTR) {
      if (size() > before) truncate(before);
      fail(error, path_);
    }
  }
}

void AppendFile::truncate(std::uint64_t size) {
  if (ftruncate(descriptor(handle_), static_cast<off_t>(size)) != 0) fail(errno, path_);
}

void AppendFile::sync() {
  if (size() > 0 && fsync(descriptor(handle_)) != 0 && errno != EINVAL) fail(errno, path_);
}

}  // namespace gambeta::system
