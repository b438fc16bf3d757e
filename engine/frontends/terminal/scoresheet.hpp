#pragma once

#include <string>

#include "engine/core/match.hpp"
#include "engine/records/record.hpp"

// A match as it is written down and told.
namespace gambeta::terminal {

/// Carries on from the end of the record, with its result if it has one.
Match resume(const records::Record& record, const Times& times);

/// Brings the record's moves and result up to the match's, which must differ only at their ends.
void write_down(const Match& match, records::Record& record);

/// Such as "White mates: 1-0". The match must be over.
std::string verdict_text(const Match& match);

/// The round, the times left, the last move and the verdict, in whole lines, as far as they apply.
std::string progress_text(const Match& match);

}  // namespace gambeta::terminal
