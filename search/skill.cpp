#include "search/skill.hpp"

#include <algorithm>
#include <cmath>

namespace gambeta::search {

void Skill::restrain(Limits& limits, Settings& settings) const {
  if (level_ >= full_skill) return;
  limits.depth = std::min(limits.depth.value_or(max_depth), 1 + level_ * 2 / 5);
  // The lowest levels weigh so many moves that real blunders are among them.
  settings.lines = std::max({settings.lines, 4, 24 - 3 * level_});
}

void Skill::choose(std::vector<Line>& lines, Random random) const {
  if (level_ >= full_skill) return;
  // It halves every three and a half levels. Level 0 has extra, so that a beginner can beat it.
  const auto noise = static_cast<std::size_t>(level_ == 0 ? 950 : 800 * std::pow(0.82, level_));
  auto chosen = lines.begin();
  int highest = -infinite_score;
  for (auto line = lines.begin(); line != lines.end(); ++line) {
    const int blur = mate_in(line->score) ? 0 : static_cast<int>(random.below(noise));
    if (line->score + blur > highest) {
      highest = line->score + blur;
      chosen = line;
    }
  }
  std::rotate(lines.begin(), chosen, chosen + 1);
}

}  // namespace gambeta::search
