#include "bench/study/forced_win.hpp"

#include <algorithm>
#include <cstdlib>

#include "search/searcher.hpp"

namespace gambeta::study {
namespace {

constexpr int longest_proof = 20;

/// The mate that a search found, if any.
std::optional<ForcedWin> win_in(const AnyGame& start, const search::Report& report) {
  const int mate = search::mate_in(report.lines.front().score).value_or(0);
  if (mate > 0) return ForcedWin{start.side_to_move(), mate, start.san(report.best_move())};
  return mate < 0 ? std::optional(ForcedWin{~start.side_to_move(), -mate}) : std::nullopt;
}

}  // namespace

ForcedWin find_forced_win(const AnyGame& start, std::uint64_t nodes, const search::Control& control) {
  search::Searcher prover;
  std::uint64_t nodes_left = nodes;
  int proved = 0;
  for (int moves = 1; moves <= longest_proof; ++moves) {
    const search::Report report =
        prover.run(start, {.nodes = nodes_left, .mate = moves, .mate_only = true}, {}, control);
    if (const auto win = win_in(start, report); win && win->moves <= moves) return *win;
    nodes_left -= std::min(nodes_left, report.nodes);
    if (nodes_left == 0 || control.stop) break;
    proved = moves;
  }
  const search::Report report = search::Searcher().run(start, {.nodes = nodes}, {}, control);
  return win_in(start, report).value_or(ForcedWin{.moves = proved});
}

}  // namespace gambeta::study
