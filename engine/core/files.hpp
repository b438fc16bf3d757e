#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

// Whole files. Faults are an InputError with the path and the cause.
namespace gambeta {

/// Every name goes to std::filesystem through this, since on Windows a plain string is not taken as UTF-8.
inline std::filesystem::path as_path(std::string_view name) { return std::u8string(name.begin(), name.end()); }

/// Refuses a file of more than `most` bytes.
std::string read_file(const std::string& path, std::size_t most);

/// The file appears whole or not at all.
void write_file(const std::string& path, std::string_view bytes);

/// Call it before the work that makes a file. Refuses a path that cannot be written, is one of the `inputs`, or holds
/// something that does not start with `signature`, and so is of another kind.
void check_output(const std::string& path, std::string_view signature, const std::vector<std::string>& inputs);

}  // namespace gambeta
