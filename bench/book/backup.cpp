#include "bench/book/backup.hpp"

#include <algorithm>
#include <unordered_set>

#include "search/score.hpp"

namespace gambeta::book {
namespace {

/// A move's own search stands while it is this many plies deeper than the line that follows it.
constexpr int trusted_lead = 4;
/// Each pass carries news once round a cycle.
constexpr int most_passes = 50;

/// The positions, each after those that it leads to, as far as cycles allow.
std::vector<Node*> leaves_first(Tree& tree) {
  std::vector<Node*> order;
  std::unordered_set<const Node*> seen;
  std::vector<std::pair<Node*, std::size_t>> path;
  const auto enter = [&](Node* node) {
    if (!node->entries.empty() && seen.insert(node).second) path.emplace_back(node, 0);
  };
  for (auto& [key, root] : tree.nodes()) {
    enter(&root);
    while (!path.empty()) {
      auto& [node, tried] = path.back();
      if (tried < node->next.size()) {
        enter(node->next[tried++]);
      } else {
        order.push_back(node);
        path.pop_back();
      }
    }
  }
  return order;
}

std::optional<Rating> rating_from(const Node& next, const std::optional<Rating>& own) {
  std::optional<Rating> rating = next.ending ? next.ending : best_rating(next);
  if (!rating) return std::nullopt;
  rating->depth = std::min(rating->depth + 1, search::max_depth);
  if (search::mate_in(rating->score)) rating->score -= rating->score > 0 ? 1 : -1;
  if (!own || next.ending || search::is_decided(rating->score)) return rating;
  return search::is_decided(own->score) || own->depth > rating->depth + trusted_lead ? std::nullopt : rating;
}

}  // namespace

std::optional<Rating> best_rating(const Node& node) {
  if (!node.is_searched()) return std::nullopt;
  return std::ranges::max_element(node.entries, {},
                                  [&](const Entry& entry) {
                                    return entry.rating() ? node.for_mover(entry.rating()->score)
                                                          : -search::infinite_score;
                                  })
      ->rating();
}

void back_up(Tree& tree) {
  const std::vector<Node*> order = leaves_first(tree);
  // Starting from a draw, only a score that can be forced spreads round a cycle.
  for (Node* node : order) {
    for (std::size_t index = 0; index < node->entries.size(); ++index) {
      Entry& entry = node->entries[index];
      entry.backed_up.reset();
      if (node->next[index]->is_searched()) entry.backed_up = Rating{0, entry.searched.value_or(Rating{}).depth};
    }
  }
  bool has_changed = true;
  for (int pass = 0; has_changed && pass < most_passes; ++pass) {
    has_changed = false;
    for (Node* node : order) {
      for (std::size_t index = 0; index < node->entries.size(); ++index) {
        Entry& entry = node->entries[index];
        const int earlier = entry.rating().value_or(Rating{}).score;
        entry.backed_up = rating_from(*node->next[index], entry.searched);
        has_changed = has_changed || entry.rating().value_or(Rating{}).score != earlier;
      }
    }
  }
}

}  // namespace gambeta::book
