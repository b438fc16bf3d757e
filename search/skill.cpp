#include "search/skill.hpp"

#include <algorithm>
#include <cmath>

namespace gambeta::search {

namespace {

/// The turns that a player notices in one position: those of up to so many steps.
class Sight {
 public:
  Sight(int level, Random random) : random_(random) {
    constexpr std::size_t longest_turn = 4;
    const auto oversights = static_cast<std::size_t>(700 * std::pow(0.85, level));
    while (steps_ < longest_turn && random_.below(1000) >= oversights) ++steps_;
  }

  /// He takes a point that he sees, and may leave a threat unanswered if he sees no way to carry it out.
  std::vector<Move> choice_among(AnyGame& game, const std::vector<Move>& moves) {
    std::vector<Move> seen = noticed(game, moves);
    if (seen.empty()) return moves;
    if (std::vector<Move> scoring = scoring_among(game, seen); !scoring.empty()) return scoring;
    if (!game.under_threat()) return seen;
    const Move careless = seen[random_.below(seen.size())];
    game.play(careless);
    const std::vector<Move> threats = scoring_among(game, game.legal_moves());
    return !threats.empty() && noticed(game, threats).empty() ? std::vector{careless} : seen;
  }

 private:
  std::vector<Move> noticed(const AnyGame& game, std::vector<Move> moves) const {
    std::erase_if(moves, [&](Move move) { return game.steps(move).size() > steps_; });
    return moves;
  }

  static std::vector<Move> scoring_among(AnyGame& game, std::vector<Move> moves) {
    const Color mover = game.side_to_move();
    const int points = game.view().score[mover];
    std::erase_if(moves, [&](Move move) {
      if (!game.is_forcing(move)) return true;
      game.play(move);
      const bool scores = game.view().score[mover] > points;
      game.undo();
      return !scores;
    });
    return moves;
  }

  Random random_;
  std::size_t steps_ = 2;
};

}  // namespace

void Skill::restrain(const AnyGame& game, Limits& limits, Settings& settings) const {
  if (level_ >= full_skill) return;
  // Looking takes two more plies of the game.
  if (std::ssize(game.moves()) + 2 <= max_game_plies) {
    limits.root_moves =
        Sight(level_, Random(~seed_))
            .choice_among(*game.clone(), limits.root_moves.empty() ? game.legal_moves() : limits.root_moves);
  }
  limits.depth = std::min(limits.depth.value_or(max_depth), 1 + level_ * 2 / 5);
  // The lowest levels weigh so many moves that real blunders are among them.
  settings.lines = std::max({settings.lines, 4, 24 - 3 * level_});
}

void Skill::choose(std::vector<Line>& lines) const {
  if (level_ >= full_skill) return;
  Random random(seed_);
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
