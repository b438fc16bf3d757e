#pragma once

#include <string>

namespace gambeta::system {

/// The language that this user wants messages in, such as "es". It may be empty.
std::string user_language();

}  // namespace gambeta::system
