#include "variants/board/weights.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "variants/board/input_error.hpp"
#include "variants/board/text.hpp"

namespace gambeta {
namespace {

Tapered read_pair(std::string_view word, std::string_view group) {
  constexpr int largest = 20'000;
  const auto parts = split(word, ',');
  const auto opening = read_integer(parts.front());
  const auto ending = read_integer(parts.back());
  if (parts.size() != 2 || !opening || !ending || std::abs(*opening) > largest || std::abs(*ending) > largest) {
    throw InputError(Message("weights.bad_pair", quote(word), group));
  }
  return {static_cast<int>(*opening), static_cast<int>(*ending)};
}

std::string without_comments(std::string_view text) {
  std::string kept;
  for (const std::string_view line : split(text, '\n')) kept.append(line.substr(0, line.find('#'))) += ' ';
  return kept;
}

}  // namespace

Weights Weights::read(std::span<const WeightGroup> groups, std::string_view text) {
  Weights weights{groups, std::vector<Tapered>(groups.back().end())};
  const std::string content = without_comments(text);
  std::string_view rest = content;
  for (auto name = take_word(rest); !name.empty(); name = take_word(rest)) {
    if (name == "odds") {
      const Tapered pair = read_pair(take_word(rest), name);
      weights.odds = {std::max(pair.opening(), 0), std::max(pair.ending(), 1)};
      continue;
    }
    const auto group =
        std::find_if(groups.begin(), groups.end(), [&](const auto& known) { return known.name == name; });
    if (group == groups.end()) throw InputError(Message("weights.unknown_group", quote(name)));
    for (int index = group->first; index < group->end(); ++index) {
      weights.values[index] = read_pair(take_word(rest), name);
    }
  }
  return weights;
}

std::string Weights::write() const {
  constexpr int pairs_on_a_line = 10;
  std::string text;
  for (const WeightGroup& group : groups) {
    text += group.name;
    for (int index = 0; index < group.size; ++index) {
      const Tapered value = values[group.first + index];
      const bool new_line = group.size > pairs_on_a_line && index % pairs_on_a_line == 0;
      text += fmt::format("{} {},{}", new_line ? "\n " : "", value.opening(), value.ending());
    }
    text += '\n';
  }
  return text + fmt::format("odds {},{}\n", odds.margin, odds.spread);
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
