#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "engine/core/session.hpp"
#include "engine/core/table_text.hpp"
#include "engine/records/record.hpp"

// Judges the moves of a game. docs/analysis.md gives the method.
namespace gambeta::analysis {

/// What a search thinks of a position.
struct Opinion {
  int score = 0;  ///< As in search/score.hpp, but from White's point of view.
  std::vector<Move> line = {};
  bool game_over = false;
  int depth = 0;
  /// With MultiPV, the next best lines.
  std::vector<Opinion> alternatives = {};
  /// What the endgame tables say, and the table files that could not be used.
  std::optional<tables::Verdict> solved = {};
  std::vector<Message> warnings = {};
};

struct Verdict {
  std::size_t ply = 0;  ///< From 0.
  Move played{};
  Opinion before = {};
  Opinion after = {};
  /// Dubious, a mistake or a blunder. `before.line` is then the better line.
  std::optional<records::Mark> fault = {};
  /// The share of a point that the move gives away.
  double loss = 0;
};

constexpr int for_white(int score, Color side_to_move) { return side_to_move == Color::white ? score : -score; }

/// The score of a game that is over, for White.
int final_score(const Status& status);

/// The mark for a move that leaves its side `played` where the best one leaves it `best`.
std::optional<records::Mark> fault_between(const Odds& odds, int best, int played);

/// Searches the session's present position. `pulse` is called at least about once a second meanwhile.
Opinion form_opinion(Session& session, const search::Limits& limits, const search::Control& control,
                     const search::Listener& pulse = {});

/// Hears of each move in turn. `position` is the game just before it.
using VerdictListener = std::function<void(const AnyGame& position, const Verdict&)>;

/// Judges the game's moves from `first_ply` on, until they end or `control` says stop.
void review(Session& session, const AnyGame& game, std::size_t first_ply, const search::Limits& limits,
            const search::Control& control, const VerdictListener& listener, const search::Listener& pulse = {});

}  // namespace gambeta::analysis
