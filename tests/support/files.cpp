#include "tests/support/files.hpp"

#include <algorithm>
#include <filesystem>
#include <fstream>
#include <random>
#include <sstream>
#include <stdexcept>

namespace gambeta::test {

namespace fs = std::filesystem;

std::string test_path(std::string_view relative) { return std::string(GAMBETA_TESTS_DIR "/").append(relative); }

std::string read_file(const std::string& path) {
  const std::ifstream file(path, std::ios::binary);
  if (!file) throw std::runtime_error("cannot read " + path);
  std::ostringstream bytes;
  bytes << file.rdbuf();
  return bytes.str();
}

void write_file(const std::string& path, std::string_view bytes) {
  std::ofstream file(path, std::ios::binary);
  if (!(file << bytes << std::flush)) throw std::runtime_error("cannot write " + path);
}

std::vector<std::string> file_names(const std::string& folder) {
  std::vector<std::string> names;
  for (const fs::directory_entry& entry : fs::directory_iterator(folder)) {
    names.push_back(entry.path().filename().string());
  }
  std::sort(names.begin(), names.end());
  return names;
}

ScratchFolder::ScratchFolder() {
  std::random_device entropy;
  do {
    path_ = (fs::temp_directory_path() / ("gambeta-test-" + std::to_string(entropy()))).string();
  } while (!fs::create_directory(path_));
}

ScratchFolder::~ScratchFolder() {
  std::error_code ignored;
  fs::remove_all(path_, ignored);
}

std::string ScratchFolder::path(std::string_view name) const { return (path_ + '/').append(name); }

std::string ScratchFolder::write(std::string_view name, std::string_view bytes) const {
  write_file(path(name), bytes);
  return path(name);
}

}  // namespace gambeta::test
