#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace gambeta::system {

/// Up to `most` bytes of a file. None if it cannot be read.
std::string bytes_at(const std::string& path, std::uint64_t offset, std::size_t most);

/// A file that one process at a time adds to. Every member throws std::runtime_error with the path and the cause.
class AppendFile {
 public:
  /// Creates the file if it is missing. Refuses one that another AppendFile holds. Others may still read it.
  explicit AppendFile(std::string path);
  ~AppendFile();
  AppendFile(const AppendFile&) = delete;
  AppendFile& operator=(const AppendFile&) = delete;

  /// 0 for a pipe or a device.
  std::uint64_t size() const;
  /// If it fails, as on a full disk, what was written of `bytes` is taken off again.
  void append(std::string_view bytes);
  void truncate(std::uint64_t size);
  /// Returns once the disk holds what was written.
  void sync();

 private:
  std::string path_;
  std::intptr_t handle_ = -1;
};

}  // namespace gambeta::system
