#pragma once

#include <string>

// This user's folders. Each is empty if there is no such place, and may not exist yet.
namespace gambeta::system {

std::string home_folder();
/// For files that can be made again.
std::string cache_folder();
/// For files that should outlast the program.
std::string state_folder();
/// For large files that took long to make.
std::string data_folder();

}  // namespace gambeta::system
