#include "engine/book/repertoire.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <set>

namespace gambeta::book {
namespace {

// In shares of a point.
constexpr double about_equal = 0.01;
constexpr double still_sound = 0.05;
/// Makes an early branch count for more than a late one.
constexpr double cost_of_ply = 0.002;

/// What a move gives away beside the first of its list.
double loss(const AnyGame& game, const Entry& best, const Entry& other) {
  if (!best.rating()) return 0;
  if (!other.rating()) return 1;
  const int top = best.rating()->score;
  const int score = other.rating()->score;
  // All mates are worth a point, but only the quickest makes progress.
  if (search::is_decided(top) && score != top) return 1;
  const Odds& odds = game.variant().weights.odds;
  return std::abs(odds.points(top) - odds.points(score));
}

bool has_recurred(const AnyGame& game) {
  for (const auto earlier = game.clone(); !earlier->moves().empty();) {
    earlier->undo();
    if (earlier->key() == game.key()) return true;
  }
  return false;
}

}  // namespace

std::optional<search::Report> choose_move(const Book& book, const AnyGame& game, const search::Limits& limits,
                                          std::uint64_t seed) {
  if (!limits.in_game || limits.mate || !limits.root_moves.empty()) return std::nullopt;
  const std::vector<BookMove> moves = book.moves(game);
  if (moves.empty() || has_recurred(game)) return std::nullopt;
  const Color mover = game.side_to_move();
  Random random(seed ^ game.key());
  const BookMove* chosen = nullptr;
  std::uint64_t total = 0;
  for (const BookMove& move : moves) {
    if (loss(game, moves.front(), move) > about_equal) break;
    const auto weight = static_cast<std::uint64_t>(
        move.rating() ? 1 : move.games() + move.results[win_for(mover)] - move.results[win_for(~mover)]);
    total += weight;
    if (weight > 0 && random.next() % total < weight) chosen = &move;
  }
  if (chosen == nullptr) return std::nullopt;
  const Rating rating = chosen->rating().value_or(Rating{});
  return search::Report{.lines = {{.depth = rating.depth,
                                   .selective_depth = rating.depth,
                                   .score = mover == Color::white ? rating.score : -rating.score,
                                   .moves = {chosen->move}}}};
}

std::vector<std::vector<BookMove>> main_lines(const Book& book, const AnyGame& game, std::size_t most) {
  struct Branch {
    double loss = 0;
    std::vector<BookMove> moves;
  };
  std::multimap<double, Branch> waiting{{0, {}}};
  std::set<std::string> seen;
  std::vector<std::vector<BookMove>> lines;
  while (!waiting.empty() && lines.size() < most) {
    Branch line = std::move(waiting.extract(waiting.begin()).mapped());
    const auto walker = game.clone();
    for (const BookMove& move : line.moves) walker->play(move.move);
    while (seen.insert(position_key(*walker)).second) {
      const std::vector<BookMove> moves = book.moves(*walker);
      if (moves.empty()) break;
      for (auto other = moves.begin() + 1; other != moves.end(); ++other) {
        Branch branch{line.loss + loss(*walker, moves.front(), *other), line.moves};
        branch.moves.push_back(*other);
        const double cost = branch.loss + cost_of_ply * static_cast<double>(branch.moves.size());
        if (branch.loss <= still_sound) waiting.emplace(cost, std::move(branch));
      }
      line.moves.push_back(moves.front());
      walker->play(moves.front().move);
    }
    if (!line.moves.empty()) lines.push_back(std::move(line.moves));
  }
  return lines;
}

}  // namespace gambeta::book
