#include "bench/selfplay/adjudication.hpp"

#include <fmt/ranges.h>

#include <cstdlib>

#include "bench/players/fields.hpp"
#include "search/score.hpp"
#include "variants/any_game.hpp"

namespace gambeta::selfplay {

ScoreRule ScoreRule::with(std::string_view text) const {
  ScoreRule rule = *this;
  for (const Field& field : read_fields(text)) {
    if (field.key == "score") {
      rule.score = static_cast<int>(field.integer(0, search::won_score));
    } else if (field.key == "movecount") {
      rule.move_count = static_cast<int>(field.integer(1, max_game_plies));
    } else if (field.key == "movenumber") {
      rule.move_number = static_cast<int>(field.integer(0, max_game_plies));
    } else {
      field.refuse("movenumber movecount score");
    }
  }
  return rule;
}

std::string ScoreRule::text() const {
  return fmt::format("movenumber={} movecount={} score={}", move_number, move_count, score);
}

std::string Adjudication::text() const {
  std::vector<std::string> parts;
  if (resign) parts.push_back("resign " + resign->text());
  if (draw) parts.push_back("draw " + draw->text());
  if (max_moves) parts.push_back(fmt::format("max-moves {}", *max_moves));
  return fmt::format("{}", fmt::join(parts, ", "));
}

Result Adjudicator::hear(Color mover, std::optional<int> score, int move_number) {
  const auto is_met = [&](const ScoreRule& rule, int& plies, bool holds) {
    plies = holds ? plies + 1 : 0;
    return plies >= 2 * rule.move_count && move_number >= rule.move_number;
  };
  if (const auto& rule = rules_.resign) {
    for (const Color color : both_colors) {
      const int lead = color == mover ? score.value_or(0) : -score.value_or(0);
      if (is_met(*rule, winning_[color], lead > 0 && lead >= rule->score)) return win_for(color);
    }
  }
  const auto& rule = rules_.draw;
  return rule && is_met(*rule, level_, score && std::abs(*score) <= rule->score) ? Result::draw : Result::undecided;
}

}  // namespace gambeta::selfplay
