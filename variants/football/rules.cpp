#include "variants/football/rules.hpp"

#include <string>

#include "variants/board/fen.hpp"

namespace gambeta::football {

std::vector<OptionSpec> MatchRules::options() {
  using Type = OptionSpec::Type;
  return {
      {"Goals", Type::spin, "1", "goals that win the match; 0 is no limit", 0, max_fen_counter},
      {"Rounds", Type::spin, "100", "rounds that the match lasts at most; 0 is no limit", 0, max_fen_counter},
      {"KickDirection",
       Type::combo,
       "away",
       "the ball goes away from the kicker, or any way that its kind moves",
       0,
       0,
       {"away", "any"}},
      {"KickAfterMove", Type::check, "true", "kicks may follow a piece move in the same turn"},
      {"SideShots", Type::check, "true", "a ball rolling along a rank may stop on a goal or cross it"},
  };
}

MatchRules MatchRules::from(const OptionValues& values) {
  return {.goals = std::stoi(values.at("Goals")),
          .rounds = std::stoi(values.at("Rounds")),
          .any_direction = values.at("KickDirection") == "any",
          .kick_after_move = values.at("KickAfterMove") == "true",
          .side_shots = values.at("SideShots") == "true"};
}

}  // namespace gambeta::football
