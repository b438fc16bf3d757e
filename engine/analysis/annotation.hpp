#pragma once

#include <string>

#include "engine/analysis/explanation.hpp"

// Verdicts in PGN's terms.
namespace gambeta::analysis {

/// "0.35", "#-3" or "long win for White".
std::string score_text(int score);

/// "[%eval 0.35]" or "[%eval #-3]", as other chess programs read it, or "[Long win for White]". Empty once the game is
/// over.
std::string eval_command(const Opinion& opinion);

/// Adds the evaluation, and for a fault its mark, its explanation and the better line, and with MultiPV the other
/// lines. They replace those of an earlier analysis; what people wrote stays. `position` is the game just before the
/// move.
void annotate(records::RecordedMove& played, const AnyGame& position, const Verdict& verdict);

/// The same for a game without moves, whose comment gets the evaluation and the best line.
void annotate(records::Variation& line, const AnyGame& position, const Opinion& opinion);

}  // namespace gambeta::analysis
