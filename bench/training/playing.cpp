#include "bench/training/playing.hpp"

#include "bench/selfplay/adjudication.hpp"
#include "variants/registry.hpp"

#include <future>

namespace gambeta::training {
namespace {

constexpr int lopsided_opening = 500;
constexpr selfplay::Adjudication adjudication{
    .resign = selfplay::ScoreRule{.score = 1000, .move_count = 3},
    .draw = selfplay::ScoreRule{.score = 10, .move_count = 10, .move_number = 45}};

bool is_still(const AnyGame& game, Move move) {
  return game.variant().kicks_a_turn > 0 && !game.steps(move).back().is_kick;
}

/// Where turns have kicks, they are preferred, since a ball that lies still teaches nothing. No move that loses the
/// game at once is chosen, while there is another.
Move random_move(AnyGame& game, Random& random) {
  const std::vector<Move> moves = game.legal_moves();
  Move move{};
  for (int tries = 0; tries < 8; ++tries) {
    move = moves[random.below(moves.size())];
    const bool is_dull = is_still(game, move) && tries < 3;
    game.play(move);
    const bool ends = game.status().over();
    game.undo();
    if (!ends && !is_dull) break;
  }
  return move;
}

ScoredMove chosen_move(const AnyGame& game, const Player& player, search::Limits limits, Random& random,
                       const search::Control& control) {
  constexpr std::array<std::size_t, network::widest_gap + 1> moves_for_each_seen{1, 1, 4, 12};
  if (player.handicap > 0 && !game.under_threat()) {
    limits.nodes = limits.nodes.value_or(0) / 3 + 1;
    limits.root_moves = game.legal_moves();
    random.shuffle(limits.root_moves);
    limits.root_moves.resize((limits.root_moves.size() - 1) / moves_for_each_seen[player.handicap] + 1);
  }
  const search::Report report = player.searcher.run(game, limits, player.settings, control);
  return {report.best_move(), player.handicap > 0 ? search::no_score : report.lines.front().score};
}

}  // namespace

TrainingGame play_game(const AnyGame& model, const ByColor<const Player*>& players, const Conditions& conditions,
                       std::uint64_t seed, const search::Control& control, const Player* judge) {
  if (judge == nullptr) judge = players[Color::white];
  Random random(seed);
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

  play_on(*game, record, players, conditions, random, control);
  return record;
}

void play_on(AnyGame& game, TrainingGame& record, const ByColor<const Player*>& players, const Conditions& conditions,
             Random& random, const search::Control& control) {
  selfplay::Adjudicator adjudicator(adjudication);
  record.gap = players[Color::black]->handicap - players[Color::white]->handicap;
  record.result = game.status().result;
  for (int still_plies = 0; !control.stop && record.result == Result::undecided;) {
    const Color mover = game.side_to_move();
    const Player& player = *players[mover];
    const bool is_noise =
        static_cast<int>(random.below(100)) < conditions.noise && !game.under_threat() && player.handicap == 0;
    const ScoredMove played =
        record.moves.emplace_back(is_noise ? ScoredMove{random_move(game, random)}
                                           : chosen_move(game, player, conditions.limits, random, control));
    still_plies = is_still(game, played.move) ? still_plies + 1 : 0;
    game.play(played.move);
    record.result = game.status().result;
    if (record.result != Result::undecided) break;
    const Result verdict = adjudicator.hear(
        mover, played.score == search::no_score ? std::nullopt : std::optional(played.score), game.move_number());
    const bool is_cut_short = verdict == Result::draw || std::ssize(record.moves) >= conditions.most_plies ||
                              still_plies >= conditions.most_still_plies;
    record.result = is_cut_short ? game.variant().result_at_full_time(game.view()) : verdict;
  }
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
