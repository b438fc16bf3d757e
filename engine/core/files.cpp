#include "engine/core/files.hpp"

#include <cerrno>
#include <filesystem>
#include <fstream>
#include <random>

#include "variants/board/input_error.hpp"
#include "variants/board/text.hpp"

namespace gambeta {

std::string read_file(const std::string& path, std::size_t most) {
  std::error_code error;
  const std::uintmax_t size = std::filesystem::file_size(path, error);
  if (!error && size > most) throw InputError(Message("file.too_large", quote(path), most));
  std::string bytes(error ? 0 : size, '\0');
  if (!error && !std::ifstream(path, std::ios::binary).read(bytes.data(), std::ssize(bytes)))
    error.assign(errno, std::generic_category());
  if (error) throw InputError(Message("file.cannot_read_whole", quote(path), error.message()));
  return bytes;
}

void write_file(const std::string& path, std::string_view bytes) {
  const std::string partial = fmt::format("{}.{:x}.part", path, std::random_device{}());
  std::ofstream stream(partial, std::ios::binary);
  stream.write(bytes.data(), std::ssize(bytes));
  stream.close();
  std::error_code error(stream ? 0 : errno, std::generic_category());
  if (stream) std::filesystem::rename(partial, path, error);
  if (stream && !error) return;
  const Message fault("file.cannot_write_whole", quote(path), error.message());
  std::filesystem::remove(partial, error);
  throw InputError(fault);
}

}  // namespace gambeta
