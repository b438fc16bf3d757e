#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace gambeta::test {

/// The full path of a file under tests/, such as "cases/rules.tsv".
std::string test_path(std::string_view relative);

/// These throw std::runtime_error if the file cannot be read or written.
std::string read_file(const std::string& path);
void write_file(const std::string& path, std::string_view bytes);

/// The names of the files in a folder, sorted.
std::vector<std::string> file_names(const std::string& folder);

/// A new empty folder, removed with all that it holds at the end of the scope.
class ScratchFolder {
 public:
  ScratchFolder();
  ~ScratchFolder();
  ScratchFolder(const ScratchFolder&) = delete;
  ScratchFolder& operator=(const ScratchFolder&) = delete;

  const std::string& path() const { return path_; }
  std::string path(std::string_view name) const;
  /// Writes a file in the folder and gives its path.
  std::string write(std::string_view name, std::string_view bytes) const;

 private:
  std::string path_;
};

}  // namespace gambeta::test
