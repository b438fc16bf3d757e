#include "bench/tuning/ordering_fit.hpp"

#include <cmath>

#include "bench/training/games.hpp"
#include "variants/board/input_error.hpp"
#include "variants/football/game.hpp"
#include "variants/football/ordering.hpp"
#include "variants/game_of.hpp"
#include "variants/registry.hpp"

namespace gambeta::tuning {
namespace {

namespace ordering = football::ordering;

class Softmax {
 public:
  /// One step of stochastic gradient descent.
  void learn(const football::Position& position, Move chosen) {
    const football::Pitch& pitch = position.pitch();
    std::vector<float>& weights = weights_[pitch.confinement(pitch.ball()) == 0 ? 0 : 1];
    const std::span<const Move> turns(turns_.data(), position.generate_legal(turns_.data()));
    const auto for_features = [&](Move turn, auto visit) {
      const auto add = [&](const WeightGroup& group, int index, int count) {
        visit(weights[group.first + index], static_cast<float>(count));
      };
      ordering::add_ball_features(pitch, position.side_to_move(), football::ball_end(turn), add);
      ordering::add_piece_features(pitch, position.side_to_move(), turn, add);
      if (football::moves_piece(turn)) ordering::add_joint_features(pitch, pitch.kind_at(turn.from()), turn, add);
    };

    std::vector<float> odds;
    float total = 0;
    for (const Move turn : turns) {
      float sum = 0;
      for_features(turn, [&](float weight, float count) { sum += weight * count; });
      total += odds.emplace_back(std::exp(sum));
    }
    const float rate = 0.02F / (1 + static_cast<float>(positions_++) / 30'000);
    for (std::size_t at = 0; at < turns.size(); ++at) {
      const float step = rate * ((turns[at] == chosen ? 1.0F : 0.0F) - odds[at] / total);
      for_features(turns[at], [&](float& weight, float count) { weight += step * count; });
      if (turns[at] == chosen) likelihood_ += std::log(odds[at] / total);
    }
    blind_likelihood_ -= std::log(turns.size());
  }

  OrderingFit result() const {
    if (positions_ == 0) throw InputError(Message("training.no_football"));
    const auto count = static_cast<double>(positions_);
    OrderingFit fit{Weights::read(ordering::groups, ""), likelihood_ / count, blind_likelihood_ / count};
    const auto rounded = [](float weight) {
      return static_cast<int>(std::lround(weight * ordering::units_of_log_odds));
    };
    for (std::size_t at = 0; at < fit.weights.values.size(); ++at) {
      fit.weights.values[at] = {rounded(weights_[0][at]), rounded(weights_[1][at])};
    }
    return fit;
  }

 private:
  /// In open play, and with a confined ball.
  std::vector<std::vector<float>> weights_{2, std::vector<float>(ordering::groups.back().end())};
  std::vector<Move> turns_ = std::vector<Move>(football::Position::max_moves + move_buffer_slack);
  std::size_t positions_ = 0;
  double likelihood_ = 0;
  double blind_likelihood_ = 0;
};

}  // namespace

OrderingFit fit_ordering(const std::vector<std::string>& paths, const training::Warn& warn) {
  Softmax softmax;
  training::for_each_game(paths, warn, [&](const AnyGame& model, const training::TrainingGame& game) {
    const std::unique_ptr<AnyGame> start = new_game(model.variant(), game.fen, model.rules());
    const auto* const match = dynamic_cast<const GameOf<football::Football>*>(start.get());
    if (match == nullptr) throw InputError(Message("training.no_football"));
    football::Football position = match->position();
    for (const training::ScoredMove& played : game.moves) {
      if (training::is_open(played.score) && training::is_calm(position, played.move))
        softmax.learn(position, played.move);
      football::Football::Undo undo;
      position.make(played.move, undo);
    }
  });
  return softmax.result();
}

}  // namespace gambeta::tuning
