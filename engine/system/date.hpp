#pragma once

#include <string>

namespace gambeta::system {

/// Today in the local time zone, such as "2026.03.14". Any thread may ask.
std::string pgn_date();

}  // namespace gambeta::system
