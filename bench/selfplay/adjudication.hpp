#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "variants/board/status.hpp"

namespace gambeta::selfplay {

/// Ends a game once both sides' scores have said the same for a while. The names are fastchess's.
struct ScoreRule {
  int score = 0;        ///< Centipawns.
  int move_count = 0;   ///< For this many moves of each side in a row,
  int move_number = 0;  ///< and not before this move.

  /// Reads "movenumber=40 movecount=8 score=10" over this rule's values. Throws InputError.
  ScoreRule with(std::string_view text) const;
  std::string text() const;
};

inline constexpr ScoreRule usual_resign_rule{.score = 600, .move_count = 3};
inline constexpr ScoreRule usual_draw_rule{.score = 10, .move_count = 8, .move_number = 40};

struct Adjudication {
  std::optional<ScoreRule> resign = {};
  std::optional<ScoreRule> draw = {};
  std::optional<int> max_moves = {};

  /// Empty if games are played to their end.
  std::string text() const;
};

/// Follows one game's scores.
class Adjudicator {
 public:
  explicit Adjudicator(const Adjudication& rules) : rules_(rules) {}

  /// Hears a move's score, which is for its mover, and gives the result if the game is to end here.
  Result hear(Color mover, std::optional<int> score, int move_number);

 private:
  Adjudication rules_;
  /// The plies in a row that had this side winning, and that were level.
  ByColor<int> winning_{};
  int level_ = 0;
};

}  // namespace gambeta::selfplay
