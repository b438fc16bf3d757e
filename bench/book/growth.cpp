#include "bench/book/growth.hpp"

#include <algorithm>
#include <atomic>
#include <cmath>
#include <future>
#include <unordered_set>

#include "bench/book/backup.hpp"

namespace gambeta::book {
namespace {

using search::Clock;

// A search is as urgent as it is cheap. Its cost, in shares of a point, is what both sides must give away to get to its
// move, and these.
constexpr double cost_of_ply = 0.003;
constexpr double cost_of_rival = 0.003;
/// The most that a move costs if it was played in one game. It is less if it was played in more.
constexpr double cost_of_played_move = 0.03;

/// A search that is cut short is kept only if it has run this long.
constexpr search::Milliseconds worth_keeping{1000};

}  // namespace

Grower::Grower(Tree& tree, const AnyGame& game, const Options& options, search::Limits each_search)
    : tree_(tree),
      odds_(game.variant().weights.odds),
      path_{&tree.node(game)},
      settings_(options.search_settings()),
      each_search_(std::move(each_search)),
      searchers_(static_cast<std::size_t>(settings_.threads)) {
  settings_.skill = search::full_skill;
  settings_.lines = 1;
  settings_.waits_for_tables = false;
  for (search::Searcher& searcher : searchers_) searcher.set_hash(static_cast<int>(options.number(option::hash)));
  for (const auto earlier = game.clone(); !earlier->moves().empty();) {
    const Move move = earlier->moves().back();
    earlier->undo();
    tree.add(*earlier, move);
    path_.insert(path_.begin(), &tree.node(*earlier));
  }
  const bool is_named = !game.moves().empty() || game.first_fen() != game.variant().start_fen;
  if (is_named && path_.back()->is_searched() && !path_.back()->ending) to_revisit_ = path_.back();
}

std::vector<Move> Grower::unsearched_moves(const Node& node, const AnyGame& position) {
  std::vector<Move> moves = position.legal_moves();
  for (const Entry& entry : node.entries) {
    if (entry.searched) std::erase(moves, position.read_move(entry.san));
  }
  return moves;
}

// Dijkstra's algorithm, with the searches in the same queue as the positions.
std::vector<Node*> Grower::most_urgent(std::size_t most) const {
  struct Item {
    Node* node;
    bool is_search;
  };
  std::multimap<double, Item> queue{{0, {path_.back(), false}}};
  for (Node* node : path_) {
    if (!node->is_searched() && !node->ending) queue.emplace(0, Item{node, true});
  }
  std::unordered_set<const Node*> seen;
  std::unordered_set<const Node*> listed;
  std::vector<Node*> urgent;
  while (!queue.empty() && urgent.size() < most) {
    const double cost = queue.begin()->first;
    const auto [node, is_search] = queue.extract(queue.begin()).mapped();
    if (is_search && listed.insert(node).second && !unsearched_moves(*node, *tree_.set_up(node->key)).empty())
      urgent.push_back(node);
    if (is_search || node->ending || !seen.insert(node).second) continue;
    const std::optional<Rating> best = best_rating(*node);
    if (best && search::is_decided(best->score)) continue;
    const auto loss = [&, &at = *node](const std::optional<Rating>& rating) {
      if (!best || !rating) return 1.0;
      return std::max(0.0, odds_.points(at.for_mover(best->score)) - odds_.points(at.for_mover(rating->score)));
    };
    // No move that is still to be searched is better than the worst that has been.
    double widening = 0;
    int rivals = 0;
    for (std::size_t index = 0; index < node->entries.size(); ++index) {
      const Entry& entry = node->entries[index];
      if (entry.searched) widening = std::max(widening, loss(entry.searched));
      rivals += entry.searched ? 1 : 0;
      const double by_games = entry.games() > 0 ? cost_of_played_move / std::sqrt(entry.games()) : 1;
      if (best)
        queue.emplace(cost + cost_of_ply + std::min(loss(entry.rating()), by_games), Item{node->next[index], false});
    }
    queue.emplace(cost + widening + cost_of_rival * rivals, Item{node, true});
  }
  return urgent;
}

std::size_t Grower::grow(std::size_t most, Clock::time_point pause, Clock::time_point deadline,
                         const search::Control& control) {
  // A short list soon sees what its own searches have found.
  const std::vector<Node*> urgent =
      to_revisit_ != nullptr ? std::vector{to_revisit_}
                             : most_urgent(std::min(most, searchers_.size() * (2 + tree_.nodes().size() / 100)));
  if (urgent.empty()) return 0;
  const std::size_t workers = std::min(searchers_.size(), urgent.size());
  settings_.threads = static_cast<int>(searchers_.size() / workers);
  std::vector<search::Line> found(urgent.size());
  std::atomic<std::size_t> taken = 0;
  const auto work = [&](search::Searcher& searcher) {
    for (std::size_t job = taken++; job < urgent.size() && (job < workers || Clock::now() < pause); job = taken++) {
      const auto position = tree_.set_up(urgent[job]->key);
      const auto left = std::chrono::ceil<search::Milliseconds>(deadline - Clock::now());
      if (control.stop || left.count() <= 0) return;
      search::Limits limits = each_search_;
      if (urgent[job] != to_revisit_) limits.root_moves = unsearched_moves(*urgent[job], *position);
      const bool may_overrun = limits.move_time.value_or(left) >= left;
      if (may_overrun) limits.move_time = left;
      const search::Report report = searcher.run(*position, limits, settings_, control);
      const bool was_cut = control.stop || (may_overrun && report.elapsed + settings_.move_overhead * 2 >= left);
      if (!was_cut || report.elapsed >= worth_keeping) found[job] = report.lines.front();
    }
  };
  std::vector<std::future<void>> running;
  for (std::size_t worker = 0; worker < workers; ++worker)
    running.push_back(std::async(std::launch::async, work, std::ref(searchers_[worker])));
  for (std::future<void>& worker : running) worker.get();

  to_revisit_ = nullptr;
  std::size_t done = 0;
  for (std::size_t job = 0; job < urgent.size(); ++job) {
    const search::Line& line = found[job];
    if (line.moves.empty()) continue;
    tree_.add(*tree_.set_up(urgent[job]->key), line.moves.front(),
              Rating{urgent[job]->for_mover(line.score), line.depth});
    ++done;
  }
  return done;
}

}  // namespace gambeta::book
