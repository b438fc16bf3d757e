#include "bench/training/playing.hpp"

#include "bench/selfplay/adjudication.hpp"
#include "variants/registry.hpp"

#include <future>

namespace gambeta::training {
namespace {

constexpr int lopsided_opening = 500;
constexpr selfplay::Adjudication adjudication{
    .resign = selfplay::ScoreRule{.score = 1200, .move_count = 3},
    .draw = selfplay::ScoreRule{.score = 10, .move_count = 10, .move_number = 45}};

/// Where turns have kicks, they are preferred, since a ball that lies still teaches nothing. No move that loses the
/// game at once is chosen, while there is another.
Move random_move(AnyGame& game, Random& random) {
  const std::vector<Move> moves = game.legal_moves();
  Move move{};
  for (int tries = 0; tries < 8; ++tries) {
    move = moves[random.below(moves.size())];
    const bool is_dull = game.variant().kicks_a_turn > 0 && !game.steps(move).back().is_kick && tries < 3;
    game.play(move);
    const bool ends = game.status().over();
    game.undo();
    if (!ends && !is_dull) break;
  }
  return move;
}

}  // namespace

TrainingGame play_game(const AnyGame& model, const ByColor<const Player*>& players, const Conditions& conditions,
                       std::uint64_t seed, const search::Control& control, const Player* judge) {
  if (judge == nullptr) judge = players[Color::white];
  Random random(seed);
  const auto search = [&](const AnyGame& game) {
    const Player& player = *players[game.side_to_move()];
    const search::Report report = player.searcher.run(game, conditions.limits, player.settings, control);
    return ScoredMove{report.best_move(), report.lines.front().score};
  };
  std::unique_ptr<AnyGame> game;
  const bool is_usual_start = model.first_fen() == model.variant().start_fen;
  TrainingGame record{.fen = is_usual_start ? "" : model.first_fen()};
  for (int tries = 0; tries < 10; ++tries) {
    if (model.variant().is_played_shuffled && is_usual_start)
      record.fen = model.variant().shuffled_start(random.next());
    game = new_game(model.variant(), record.fen, model.rules());
    for (auto plies = conditions.random_plies + random.below(2); plies > 0 && !game->status().over(); --plies) {
      game->play(random_move(*game, random));
    }
    // The usual search constants judge it, so that the two games of a pair get the same opening.
    judge->searcher.clear();
    const search::Report report =
        judge->searcher.run(*game, {.nodes = 500}, {.evaluation = judge->settings.evaluation}, control);
    if (!game->status().over() && std::abs(report.lines.front().score) < lopsided_opening) break;
  }
  for (const Move move : game->moves()) record.moves.push_back({move});
  for (const Color color : both_colors) players[color]->searcher.clear();

  selfplay::Adjudicator adjudicator(adjudication);
  record.result = game->status().result;
  while (!control.stop && record.result == Result::undecided) {
    const Color mover = game->side_to_move();
    const bool is_noise = static_cast<int>(random.below(100)) < conditions.noise && !game->under_threat();
    const ScoredMove played =
        record.moves.emplace_back(is_noise ? ScoredMove{random_move(*game, random)} : search(*game));
    game->play(played.move);
    record.result = game->status().result;
    if (record.result != Result::undecided) break;
    const Result verdict =
        adjudicator.hear(mover, is_noise ? std::nullopt : std::optional(played.score), game->move_number());
    const bool is_cut_short = verdict == Result::draw || std::ssize(record.moves) >= conditions.most_plies;
    record.result = is_cut_short ? game->variant().result_at_full_time(game->view()) : verdict;
  }
  return record;
}

void on_threads(int threads, search::Control& control, const std::function<void(int)>& work) {
  std::vector<std::future<void>> running;
  running.reserve(threads);
  for (int thread = 0; thread < threads; ++thread) {
    running.push_back(std::async(std::launch::async, [&, thread] {
      try {
        work(thread);
      } catch (...) {
        control.stop = true;
        throw;
      }
    }));
  }
  for (std::future<void>& result : running) result.get();
}

}  // namespace gambeta::training
