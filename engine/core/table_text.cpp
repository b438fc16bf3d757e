#include "engine/core/table_text.hpp"

#include <cstdlib>

#include "variants/board/phrases.hpp"

namespace gambeta {

std::optional<tables::Verdict> table_verdict(const AnyGame& game, const Options& options,
                                             std::vector<Message>& warnings) {
  if (game.view().pieces.size() > tables::max_men || game.status().over()) return std::nullopt;
  const auto base = tables::Tablebase::of(game, options.search_settings().table_store);
  if (!base) return std::nullopt;
  std::optional<tables::Verdict> verdict = base->verdict(game);
  for (Message& problem : base->take_problems()) warnings.push_back(std::move(problem));
  return verdict;
}

std::vector<std::string> move_value_lines(const AnyGame& game, const tables::Verdict& verdict, Speech speech) {
  std::vector<std::string> lines;
  for (const auto& [move, value] : verdict.choices) {
    const std::string heading = verdict.words(value).text(speech) + ':';
    if (lines.empty() || !lines.back().starts_with(heading)) lines.push_back(heading);
    lines.back() += ' ' + in_piece_letters(game.san(move)).text(speech);
  }
  return lines;
}

bool is_long_win(int score) {
  return std::abs(score) > (search::won_score + search::long_win_score) / 2 && !search::mate_in(score);
}

}  // namespace gambeta
