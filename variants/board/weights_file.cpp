#include <algorithm>
#include <utility>

#include "variants/board/input_error.hpp"
#include "variants/board/text.hpp"
#include "variants/board/variant.hpp"

// A weights file has, for each group, its name and an `opening,ending` pair for each weight, and last the odds. Since
// format version 2 its first line names the game.
namespace gambeta {
namespace {

constexpr int format_version = 2;
constexpr std::string_view heading_word = "weights";
constexpr std::string_view odds_word = "odds";

struct ListedGroup {
  std::string name;
  std::vector<Tapered> values = {};
};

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

/// `heading` gets the words of the first line, if that is one.
std::vector<ListedGroup> list_groups(std::string_view text, std::vector<std::string_view>& heading) {
  std::vector<ListedGroup> groups;
  for (const std::string_view line : split(text, '\n')) {
    const std::vector<std::string_view> words = split_words(line.substr(0, line.find('#')));
    if (groups.empty() && !words.empty() && words.front() == heading_word) {
      heading = words;
      continue;
    }
    for (const std::string_view word : words) {
      if (is_lower(word.front()) || groups.empty()) {
        groups.push_back({std::string(word)});
      } else {
        groups.back().values.push_back(read_pair(word, groups.back().name));
      }
    }
  }
  return groups;
}

/// Takes a table whose rows may be fewer, or shorter, than the group's.
void fill(Weights& weights, const WeightGroup& group, const std::vector<Tapered>& values, std::size_t columns) {
  std::fill_n(weights.values.begin() + group.first, group.size, Tapered{});
  for (std::size_t at = 0; at < values.size(); ++at) {
    weights.values[group.first + at / columns * group.columns() + at % columns] = values[at];
  }
}

void fill(Weights& weights, const ListedGroup& listed) {
  const bool is_odds = listed.name == odds_word;
  const WeightGroup* const group = weights.group_named(listed.name);
  if (!is_odds && group == nullptr) throw InputError(Message("weights.unknown_group", quote(listed.name)));
  const int wanted = is_odds ? 1 : weights.written_size(*group);
  if (std::ssize(listed.values) != wanted)
    throw InputError(Message("weights.count", listed.name, listed.values.size(), wanted));
  if (is_odds) {
    weights.odds = {std::max(listed.values[0].opening(), 0), std::max(listed.values[0].ending(), 1)};
  } else {
    fill(weights, *group, listed.values, group->columns());
  }
}

/// The length of a listed table's rows, if it is laid out as the group is.
std::optional<std::size_t> columns_of(const WeightGroup& group, const ListedGroup& old, std::size_t kinds) {
  const std::size_t rows = group.rows == 1 ? 1 : kinds;
  const std::size_t columns = old.values.size() / rows;
  const bool fits =
      std::cmp_equal(columns, group.columns()) || (group.is_by_line && std::cmp_less(columns, group.columns()));
  const bool is_whole = columns > 0 && old.values.size() % rows == 0 && std::cmp_less_equal(rows, group.rows);
  return fits && is_whole ? std::optional(columns) : std::nullopt;
}

/// Version 1 names no game, but its table of material shows which kinds the game had. Every table by kind had as many
/// rows as that one, and those by rank and file were for a smaller board.
Weights migrate(const Variant& variant, const std::vector<ListedGroup>& listed, std::vector<Message>* warnings) {
  Weights weights = variant.weights;
  const WeightGroup& first = weights.groups.front();
  if (listed.front().name != first.name) throw InputError(Message("weights.other_family", variant.name));
  const std::vector<Tapered>& material = listed.front().values;
  const std::size_t rows = material.size();
  for (int row = 0; row < first.rows && first.rows > 1; ++row) {
    const bool was_valued = std::cmp_less(row, rows) && material[row] != Tapered{};
    if (was_valued != (weights.values[first.first + row] != Tapered{}))
      throw InputError(Message("weights.other_family", variant.name));
  }
  // Bulldog and chess had terms of their own, of which some share only a name with today's.
  const bool had_own_terms = std::ranges::count(listed, "bishop_pair", &ListedGroup::name) > 0;
  std::vector<std::string_view> retired;
  for (const ListedGroup& old : listed) {
    const WeightGroup* const group = weights.group_named(old.name);
    if (const auto columns = group == nullptr ? std::nullopt : columns_of(*group, old, rows)) {
      fill(weights, *group, old.values, *columns);
    } else if (first.rows == 1 || old.name == odds_word || (group != nullptr && !had_own_terms)) {
      fill(weights, old);
    } else if (std::ranges::any_of(old.values, [](Tapered value) { return value != Tapered{}; })) {
      retired.push_back(old.name);
    }
  }
  if (warnings != nullptr && !retired.empty()) warnings->emplace_back("weights.retired", fmt::join(retired, ", "));
  return weights;
}

}  // namespace

Weights Weights::read(std::span<const WeightGroup> groups, std::string_view text) {
  Weights weights{{groups.begin(), groups.end()}, std::vector<Tapered>(groups.back().end())};
  std::vector<std::string_view> heading;
  for (const ListedGroup& listed : list_groups(text, heading)) fill(weights, listed);
  return weights;
}

std::string Weights::write_groups() const {
  constexpr int pairs_on_a_line = 10;
  std::string text;
  for (const WeightGroup& group : groups) {
    text += group.name;
    const int on_a_line = group.rows > 1 && group.columns() > 2 ? group.columns() : pairs_on_a_line;
    for (int index = 0; index < written_size(group); ++index) {
      const Tapered value = values[group.first + index];
      const bool new_line = written_size(group) > on_a_line && index % on_a_line == 0;
      text += fmt::format("{} {},{}", new_line ? "\n " : "", value.opening(), value.ending());
    }
    text += '\n';
  }
  return text;
}

std::string write_weights_file(const Variant& variant, const Weights& weights) {
  return fmt::format("{} {} {} {:x}\n{}{} {},{}\n", heading_word, format_version, variant.name, variant.digest(),
                     weights.write_groups(), odds_word, weights.odds.margin, weights.odds.spread);
}

Weights read_weights_file(const Variant& variant, std::string_view text, std::vector<Message>* warnings) {
  std::vector<std::string_view> heading;
  const std::vector<ListedGroup> listed = list_groups(text, heading);
  if (!heading.empty()) {
    const std::int64_t version = heading.size() > 1 ? read_integer(heading[1]).value_or(0) : 0;
    if (version > format_version) throw InputError(Message("file.other_version", version, format_version));
    if (heading.size() != 4) throw InputError(Message("weights.cut"));
    if (heading[2] != variant.name) throw InputError(Message("weights.other_game", quote(heading[2]), variant.name));
    if (heading[3] != fmt::format("{:x}", variant.digest()))
      throw InputError(Message("weights.other_definition", variant.name));
  }
  // `tune --only` prints one group, with no heading and no odds.
  const bool is_one_group = heading.empty() && listed.size() == 1 && listed.front().name != odds_word;
  if (!is_one_group && (listed.size() < 2 || listed.back().name != odds_word)) throw InputError(Message("weights.cut"));
  if (heading.empty() && !is_one_group) return migrate(variant, listed, warnings);

  Weights weights = variant.weights;
  std::ranges::fill(weights.values, Tapered{});
  for (ListedGroup group : listed) {
    const WeightGroup* const own = weights.group_named(group.name);
    // A table by kind may have further rows of zeros.
    while (own != nullptr && std::ssize(group.values) > weights.written_size(*own) && group.values.back() == Tapered{})
      group.values.pop_back();
    fill(weights, group);
  }
  return weights;
}

}  // namespace gambeta
