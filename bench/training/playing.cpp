#include "bench/training/playing.hpp"

#include <future>

namespace gambeta::training {
namespace {

constexpr int lopsided_opening = 500;
constexpr int winning_score = 1200;
constexpr int plies_to_win = 6;
constexpr int level_score = 10;
constexpr int plies_to_draw = 20;
constexpr int first_drawn_ply = 90;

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
                       std::uint64_t seed, const search::Control& control) {
  Random random(seed);
  const auto search = [&](const AnyGame& game) {
    const Player& player = *players[game.side_to_move()];
    const search::Report report = player.searcher.run(game, conditions.limits, player.settings, control);
    return ScoredMove{report.best_move(), report.lines.front().score};
  };
  std::unique_ptr<AnyGame> game;
  TrainingGame record{.fen = model.first_fen() == model.variant().start_fen ? "" : model.first_fen()};
  for (int tries = 0; tries < 10; ++tries) {
    game = model.clone();
    for (auto plies = conditions.random_plies + random.below(2); plies > 0 && !game->status().over(); --plies) {
      game->play(random_move(*game, random));
    }
    // The usual search constants judge it, so that the two games of a pair get the same opening.
    const Player& judge = *players[Color::white];
    judge.searcher.clear();
    const search::Report report =
        judge.searcher.run(*game, {.nodes = 500}, {.evaluation = judge.settings.evaluation}, control);
    if (!game->status().over() && std::abs(report.lines.front().score) < lopsided_opening) break;
  }
  for (const Move move : game->moves()) record.moves.push_back({move});
  for (const Color color : both_colors) players[color]->searcher.clear();

  int white_lead_plies = 0;
  int level_plies = 0;
  while (!control.stop) {
    const int plies = static_cast<int>(record.moves.size());
    record.result = game->status().result;
    if (record.result != Result::undecided) break;
    if (std::abs(white_lead_plies) >= plies_to_win)
      record.result = win_for(white_lead_plies > 0 ? Color::white : Color::black);
    if (plies >= conditions.most_plies || (plies >= first_drawn_ply && level_plies >= plies_to_draw)) {
      record.result = game->variant().result_at_full_time(game->view());
    }
    if (record.result != Result::undecided) break;

    const bool is_noise = static_cast<int>(random.below(100)) < conditions.noise && !game->under_threat();
    const ScoredMove played =
        record.moves.emplace_back(is_noise ? ScoredMove{random_move(*game, random)} : search(*game));
    const int for_white = is_noise ? 0 : game->side_to_move() == Color::white ? played.score : -played.score;
    const int lead = for_white >= winning_score ? 1 : for_white <= -winning_score ? -1 : 0;
    white_lead_plies = lead * white_lead_plies > 0 ? white_lead_plies + lead : lead;
    level_plies = std::abs(played.score) <= level_score ? level_plies + 1 : 0;
    game->play(played.move);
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
