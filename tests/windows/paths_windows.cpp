#include <cstdio>
#include <filesystem>

#include "engine/core/files.hpp"
#include "engine/system/append_file.hpp"
#include "engine/system/folders.hpp"

// Makes the folder that the argument names in the user's data folder, as `gambeta tables` does, writes a file there,
// and prints what it reads back. paths.sh runs it.
int main(int /*argc*/, char** argv) {
  using namespace gambeta::system;
  const std::string folder = data_folder() + '/' + argv[1];
  std::filesystem::create_directories(gambeta::as_path(folder));
  const std::string path = folder + "/file";
  AppendFile(path).append(argv[1]);
  std::fputs(bytes_at(path, 0, 100).c_str(), stdout);
}
