#pragma once

#include <string>
#include <vector>

// Starting a GUI that will in turn start this program.
namespace gambeta::system {

/// The path of this executable. Where the system cannot tell, it is the bare name, to be found on PATH.
std::string own_executable();

/// Runs the program, which is looked for on PATH, in place of this one. Returns only by throwing std::system_error.
[[noreturn]] void hand_over_to(const std::vector<std::string>& command);

}  // namespace gambeta::system
