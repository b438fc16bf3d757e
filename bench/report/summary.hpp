#pragma once

#include <string>

#include "bench/report/standings.hpp"

namespace gambeta::selfplay {

/// A match's results for people, and for scripts. `match` is any record with the match's variant and rules.
std::string summary_text(const records::Record& match, const Standings& standings);
std::string summary_json(const records::Record& match, const Standings& standings);

/// The running score in part of a line, such as "+12 =5 -9, Elo +40.3 +/- 88.1".
std::string score_line(const Standings& standings);

}  // namespace gambeta::selfplay
