#pragma once

#include <string>
#include <string_view>

// Whole files. Both throw InputError with the path and the cause.
namespace gambeta {

/// Refuses a file of more than `most` bytes.
std::string read_file(const std::string& path, std::size_t most);

/// The file appears whole or not at all.
void write_file(const std::string& path, std::string_view bytes);

}  // namespace gambeta
