#include "variants/board/weights.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace gambeta {

const WeightGroup* Weights::group_named(std::string_view name) const {
  const auto found = std::ranges::find(groups, name, &WeightGroup::name);
  return found == groups.end() ? nullptr : &*found;
}

const WeightGroup& Weights::group_of(int weight) const {
  return *std::partition_point(groups.begin(), groups.end(), [&](const auto& group) { return group.end() <= weight; });
}

std::vector<std::string_view> Weights::terms() const {
  std::vector<std::string_view> names;
  for (const WeightGroup& group : groups) {
    if (std::find(names.begin(), names.end(), group.term) == names.end()) names.push_back(group.term);
  }
  return names;
}

Weights Weights::without(const std::vector<std::string>& terms) const {
  Weights rest = *this;
  for (const WeightGroup& group : groups) {
    if (std::find(terms.begin(), terms.end(), group.term) == terms.end()) continue;
    std::fill_n(rest.values.begin() + group.first, group.size, Tapered{});
  }
  return rest;
}

}  // namespace gambeta
