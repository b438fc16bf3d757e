#pragma once

#include <deque>

#include "bench/book/tree.hpp"
#include "engine/core/options.hpp"
#include "search/searcher.hpp"

namespace gambeta::book {

/// Grows a tree by searches, each of which finds a position's best move among those that have no score yet.
class Grower {
 public:
  /// The searches go below the game's position, and to those on the way there that have had none. Options' Threads
  /// run side by side, each with a Hash of its own.
  Grower(Tree& tree, const AnyGame& game, const Options& options, search::Limits each_search);

  /// Does up to `most` of the most urgent searches and gives their number, which is 0 only if it was cut short or
  /// nothing is left. After `pause` it starts no more. `deadline` and `control` end those under way. The tree must be
  /// backed up first, and again afterwards.
  std::size_t grow(std::size_t most, search::Clock::time_point pause, search::Clock::time_point deadline,
                   const search::Control& control);

 private:
  std::vector<Node*> most_urgent(std::size_t most) const;
  static std::vector<Move> unsearched_moves(const Node& node, const AnyGame& position);

  Tree& tree_;
  Odds odds_;
  /// From the game's first position to its present one.
  std::vector<Node*> path_;
  /// A position that the user has named is first searched afresh, as the new search may be the deeper.
  Node* to_revisit_ = nullptr;
  search::Settings settings_;
  search::Limits each_search_;
  std::deque<search::Searcher> searchers_;
};

}  // namespace gambeta::book
