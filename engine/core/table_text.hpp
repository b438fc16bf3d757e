#pragma once

#include <optional>
#include <string>
#include <vector>

#include "engine/core/options.hpp"
#include "search/tables/tablebase.hpp"

// The endgame tables' verdicts, for people.
namespace gambeta {

/// Nothing if the game is over or no table has its position. Table files that could not be used go to `warnings`.
std::optional<tables::Verdict> table_verdict(const AnyGame& game, const Options& options,
                                             std::vector<Message>& warnings);

/// One line for each value, best first, such as "White mates in 3: Kb6 Qd7".
std::vector<std::string> move_value_lines(const AnyGame& game, const tables::Verdict& verdict, Speech speech = {});

/// The score is a win by the tables that the move rule might cut short, and so no number of pawns.
bool is_long_win(int score);

}  // namespace gambeta
