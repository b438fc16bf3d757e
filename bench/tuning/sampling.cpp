#include "bench/tuning/sampling.hpp"

#include <cstdlib>
#include <string>

#include "variants/board/text.hpp"

namespace gambeta::tuning {

std::optional<int> score_in(std::string_view comment) {
  const std::size_t slash = comment.find('/');
  if (slash == std::string_view::npos || slash < 4 || comment[slash - 3] != '.') return std::nullopt;
  const auto score = read_integer(std::string(comment.substr(0, slash - 3)).append(comment.substr(slash - 2, 2)));
  if (!score || *score < -max_evaluation || *score > max_evaluation) return std::nullopt;
  return static_cast<int>(*score);
}

void sample_game(const records::Record& record, Samples& samples) {
  // Beyond this the game is decided, and the evaluation no longer matters.
  constexpr int largest_score = 1500;
  const float result = record.result == Result::white_wins ? 1 : record.result == Result::black_wins ? 0 : 0.5F;
  const std::unique_ptr<AnyGame> game = record.start();
  for (const records::RecordedMove& played : record.line.moves) {
    const std::optional<int> score = score_in(played.comment);
    if (score && std::abs(*score) <= largest_score && !game->under_threat() && !game->is_forcing(played.move)) {
      samples.add(game->trace(), record.variant->weights, result,
                  game->side_to_move() == Color::white ? *score : -*score);
    }
    game->play(played.move);
  }
}

}  // namespace gambeta::tuning
