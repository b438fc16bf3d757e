#include "engine/analysis/review.hpp"

#include <algorithm>
#include <span>
#include <utility>

namespace gambeta::analysis {
namespace {

using records::Mark;

constexpr int longest_obvious_mate = 3;

Opinion opinion_after(Session& session, Move move, const search::Limits& limits, const search::Control& control,
                      const search::Listener& pulse) {
  session.play(move);
  Opinion opinion = form_opinion(session, limits, control, pulse);
  session.undo();
  return opinion;
}

/// By the exact search, since pruning can hide a quiet key. With no `first_moves`, any move may start it. It
/// takes about as long at most as the search of a position, which `usual` limits.
std::optional<search::Line> obvious_mate(Session& session, std::vector<Move> first_moves, const search::Limits& usual,
                                         const search::Control& control) {
  constexpr std::uint64_t most_nodes = 10'000'000;
  // It evaluates nothing, so its nodes are far cheaper.
  constexpr std::uint64_t for_each_usual_node = 10;
  const search::Limits limits{
      .nodes = std::min(most_nodes / for_each_usual_node, usual.nodes.value_or(most_nodes)) * for_each_usual_node,
      .move_time = usual.move_time,
      .mate = longest_obvious_mate,
      .mate_only = true,
      .root_moves = std::move(first_moves)};
  const search::Line line = session.advise(limits, control).lines.front();
  const int moves = search::mate_in(line.score).value_or(0);
  return moves > 0 && moves <= longest_obvious_mate ? std::optional(line) : std::nullopt;
}

/// The score, for the mover, that the move is held against. Nothing if no move was better.
std::optional<int> best_score(Session& session, Verdict& verdict, const search::Limits& limits,
                              const search::Control& control, const search::Listener& pulse) {
  Opinion& before = verdict.before;
  if (before.line.empty()) return std::nullopt;
  const Color mover = session.game().side_to_move();
  const int kept = for_white(verdict.after.score, mover);
  if (const auto mate = search::is_win(kept) ? std::nullopt : obvious_mate(session, {}, limits, control)) {
    before.score = for_white(mate->score, mover);
    before.line = mate->moves;
    return obvious_mate(session, {verdict.played}, limits, control) ? std::nullopt : std::optional(mate->score + 1);
  }
  if (before.line.front() == verdict.played) return std::nullopt;
  const int best = for_white(before.score, mover);
  if (!fault_between(session.game().variant().weights.odds, best, kept)) return best;
  // The search after the played move saw a ply further. The rival must stand the same test, or news that was on its way
  // in any case would be blamed on the player.
  const Opinion rival = opinion_after(session, before.line.front(), limits, control, pulse);
  verdict.after.warnings.insert(verdict.after.warnings.end(), rival.warnings.begin(), rival.warnings.end());
  return for_white(rival.score, mover);
}

}  // namespace

int final_score(const Status& status) {
  const int win = status.is_mate ? search::mate_score : search::won_score;
  return status.result == Result::draw ? 0 : status.result == Result::white_wins ? win : -win;
}

std::optional<Mark> fault_between(const Odds& odds, int best, int played) {
  const double loss = odds.points(best) - odds.points(played);
  if (loss >= 0.2) return Mark::blunder;
  if (loss >= 0.1) return Mark::mistake;
  const bool missed_mate = best > 0 && search::mate_in(best).value_or(search::max_ply) < longest_obvious_mate;
  if (loss >= 0.05 || (missed_mate && !search::is_win(played))) return Mark::dubious;
  return std::nullopt;
}

Opinion form_opinion(Session& session, const search::Limits& limits, const search::Control& control,
                     const search::Listener& pulse) {
  const Status status = session.game().status();
  if (status.over()) return {.score = final_score(status), .game_over = true};
  const Color mover = session.game().side_to_move();
  // The verdict comes first, so that the search has the tables that it solves.
  std::vector<Message> warnings;
  auto solved = table_verdict(session.game(), session.options(), warnings);
  const search::Report report = session.search(limits, control, pulse, pulse);
  Opinion opinion{for_white(report.lines.front().score, mover), report.lines.front().moves};
  opinion.depth = report.lines.front().depth;
  opinion.warnings = report.warnings;
  opinion.solved = std::move(solved);
  opinion.warnings.insert(opinion.warnings.end(), warnings.begin(), warnings.end());
  for (const auto& line : std::span(report.lines).subspan(1)) {
    if (!line.moves.empty()) opinion.alternatives.push_back({for_white(line.score, mover), line.moves});
  }
  return opinion;
}

void review(Session& session, const AnyGame& game, std::size_t first_ply, const search::Limits& limits,
            const search::Control& control, const VerdictListener& listener, const search::Listener& pulse) {
  const std::vector<Move>& moves = game.moves();
  if (first_ply >= moves.size()) return;
  session.set_game(game.clone());
  while (session.game().moves().size() > first_ply) session.undo();

  const Odds& odds = game.variant().weights.odds;
  Verdict verdict{.after = form_opinion(session, limits, control, pulse)};
  for (std::size_t ply = first_ply; ply < moves.size(); ++ply) {
    verdict.ply = ply;
    verdict.played = moves[ply];
    verdict.before = std::exchange(verdict.after, opinion_after(session, moves[ply], limits, control, pulse));
    const int kept = for_white(verdict.after.score, session.game().side_to_move());
    const int best = best_score(session, verdict, limits, control, pulse).value_or(kept);
    verdict.fault = fault_between(odds, best, kept);
    verdict.loss = std::max(0.0, odds.points(best) - odds.points(kept));
    if (control.stop) return;
    listener(session.game(), verdict);
    session.play(moves[ply]);
  }
}

}  // namespace gambeta::analysis
