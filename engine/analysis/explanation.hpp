#pragma once

#include <vector>

#include "engine/analysis/review.hpp"

namespace gambeta::analysis {

/// The most plies of a line that are told, unless it is a punishment that mates.
inline constexpr std::size_t longest_told_line = 8;

/// Why a move is a fault.
struct Explanation {
  /// The engine's line after the move, as far as it is needed to show the reasons.
  std::vector<Move> punishment;
  std::vector<Move> better;
  /// Whole sentences, on nothing but what those lines show. A positional fault has none.
  std::vector<Message> reasons;
};

/// `position` is the game just before the move, which must be a fault.
Explanation explain(const AnyGame& position, const Verdict& verdict);

/// Such as "Blunder. It allows mate in 1. The reply is 4. Qxf7#. g6 was better."
Message fault_message(const AnyGame& position, const Verdict& verdict);

/// Such as "Blunder.", with which `fault_message` starts.
Message fault_name(records::Mark fault);

}  // namespace gambeta::analysis
