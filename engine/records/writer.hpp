#pragma once

#include <string>

#include "engine/records/record.hpp"

namespace gambeta::records {

/// PGN that replays with no flags, ending in a blank line. Missing tags of the seven-tag roster are written as unknown.
/// No text in a tag or comment can break out of it.
std::string write_pgn(const Record& record);

/// The main line as a UCI `position` command, without a line break.
std::string write_uci(const Record& record);

}  // namespace gambeta::records
