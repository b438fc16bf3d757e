#include "bench/study/forced_win.hpp"

#include <algorithm>
#include <cstdlib>

#include "search/searcher.hpp"

namespace gambeta::study {
namespace {

constexpr int longest_proof = 20;

class Prover {
 public:
  Prover(std::uint64_t nodes, const search::Control& control) : nodes_left_(nodes), control_(control) {}

  /// From now on, no answer of "no" proves anything.
  bool is_spent() const { return nodes_left_ == 0 || control_.stop; }

  /// The move by which the side to move wins within so many.
  std::optional<Move> winning_move(const AnyGame& game, int moves) {
    if (is_spent()) return std::nullopt;
    const search::Report report =
        searcher_.run(game, {.nodes = nodes_left_, .mate = moves, .mate_only = true}, {}, control_);
    nodes_left_ -= std::min(nodes_left_, report.nodes);
    const int found = search::mate_in(report.lines.front().score).value_or(0);
    return found > 0 && found <= moves ? std::optional(report.best_move()) : std::nullopt;
  }

  /// Whether every move lets the opponent win within so many.
  bool loses(const AnyGame& game, int moves) {
    const Color mover = game.side_to_move();
    return std::ranges::all_of(game.legal_moves(), [&](Move move) {
      const auto next = game.clone();
      next->play(move);
      if (next->status().over()) return next->status().result == win_for(~mover);
      return next->side_to_move() != mover && winning_move(*next, moves);
    });
  }

 private:
  search::Searcher searcher_;
  std::uint64_t nodes_left_;
  const search::Control& control_;
};

}  // namespace

ForcedWin find_forced_win(const AnyGame& start, std::uint64_t nodes, const search::Control& control) {
  const Color mover = start.side_to_move();
  Prover prover(nodes, control);
  int proved = 0;
  for (int moves = 1; moves <= longest_proof; ++moves) {
    if (const auto move = prover.winning_move(start, moves)) return {mover, moves, start.san(*move)};
    if (prover.loses(start, moves)) return {~mover, moves};
    if (prover.is_spent()) break;
    proved = moves;
  }
  const search::Report report = search::Searcher().run(start, {.nodes = nodes}, {}, control);
  const int mate = search::mate_in(report.lines.front().score).value_or(0);
  if (mate > 0) return {mover, mate, start.san(report.best_move())};
  return mate < 0 ? ForcedWin{~mover, -mate} : ForcedWin{.moves = proved};
}

}  // namespace gambeta::study
