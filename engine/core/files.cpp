#include "engine/core/files.hpp"

#include <cerrno>
#include <filesystem>
#include <fstream>
#include <random>

#include "variants/board/input_error.hpp"
#include "variants/board/text.hpp"

namespace gambeta {
namespace {

/// Writes under a name beside `path`, and then calls `finish` with that name. Nothing stays under it.
template <class Finish>
void write_beside(const std::string& path, std::string_view bytes, Finish finish) {
  const std::string partial = fmt::format("{}.{:x}.part", path, std::random_device{}());
  std::ofstream stream(partial, std::ios::binary);
  if (stream.write(bytes.data(), std::ssize(bytes))) stream.close();
  std::error_code error(stream ? 0 : errno, std::generic_category());
  if (stream) finish(partial, error);
  std::error_code ignored;
  std::filesystem::remove(as_path(partial), ignored);
  if (!stream || error) throw InputError(Message("file.cannot_write_whole", quote(path), error.message()));
}

}  // namespace

std::string read_file(const std::string& path, std::size_t most) {
  std::error_code error;
  const std::uintmax_t size = std::filesystem::file_size(as_path(path), error);
  if (!error && size > most) throw InputError(Message("file.too_large", quote(path), most));
  std::string bytes(error ? 0 : size, '\0');
  if (!error && !std::ifstream(path, std::ios::binary).read(bytes.data(), std::ssize(bytes)))
    error.assign(errno, std::generic_category());
  if (error) throw InputError(Message("file.cannot_read_whole", quote(path), error.message()));
  return bytes;
}

void write_file(const std::string& path, std::string_view bytes) {
  write_beside(path, bytes, [&](const std::string& partial, std::error_code& error) {
    std::filesystem::rename(as_path(partial), as_path(path), error);
  });
}

void check_output(const std::string& path, std::string_view signature, const std::vector<std::string>& inputs) {
  std::error_code ignored;
  for (const std::string& input : inputs) {
    if (std::filesystem::equivalent(as_path(input), as_path(path), ignored))
      throw InputError(Message("file.is_input", path));
  }
  const auto is_same_kind = [&] {
    std::string start(signature.size(), '\0');
    const std::streamsize count = std::ifstream(path, std::ios::binary).read(start.data(), std::ssize(start)).gcount();
    return start == signature || (count == 0 && std::filesystem::is_empty(as_path(path), ignored));
  };
  if (std::filesystem::exists(as_path(path), ignored) &&
      !(std::filesystem::is_regular_file(as_path(path), ignored) && is_same_kind()))
    throw InputError(Message("file.other_kind", path));
  write_beside(path, "", [](const std::string& /*partial*/, std::error_code& /*error*/) {});
}

}  // namespace gambeta
