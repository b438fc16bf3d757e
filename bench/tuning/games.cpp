#include "bench/tuning/games.hpp"

#include <cmath>

#include "bench/training/games.hpp"
#include "bench/training/targets.hpp"
#include "variants/board/input_error.hpp"
#include "variants/registry.hpp"

namespace gambeta::tuning {

Games read_games(const std::vector<std::string>& paths, float lambda, const training::Warn& warn,
                 std::size_t most_positions) {
  constexpr int games_for_each_held_out = 10;
  Games games;
  training::for_each_game(paths, warn, [&](const AnyGame& model, const training::TrainingGame& record) {
    if (games.training.all().size() >= most_positions) return;
    games.variant = model.variant().shared_from_this();
    Samples& samples = ++games.count % games_for_each_held_out == 0 ? games.held_out : games.training;
    const std::unique_ptr<AnyGame> game = new_game(model.variant(), record.fen, model.rules());
    const training::Targets targets = training::score_targets(*game, record, lambda);
    for (std::size_t ply = 0; ply < record.moves.size(); ++ply) {
      const training::ScoredMove& played = record.moves[ply];
      if (const auto& target = targets[ply]; target && training::is_calm(*game, played.move)) {
        const int sign = game->side_to_move() == Color::white ? 1 : -1;
        samples.add(game->trace(), model.variant().weights,
                    {training::points_for(Color::white, record.result), sign * played.score,
                     sign * static_cast<int>(std::lround(target->score))});
      }
      game->play(played.move);
    }
  });
  if (games.training.all().empty() || games.held_out.all().empty())
    throw InputError(Message("training.too_few_games", games_for_each_held_out));
  return games;
}

}  // namespace gambeta::tuning
