#include "engine/book/format.hpp"

#include <fmt/ranges.h>

#include <algorithm>
#include <numeric>
#include <span>

#include "search/score.hpp"
#include "variants/board/input_error.hpp"
#include "variants/board/text.hpp"

namespace gambeta::book {
namespace {

constexpr std::array result_order{Result::white_wins, Result::draw, Result::black_wins, Result::undecided};
constexpr std::int64_t most_games = 1'000'000'000'000;

std::optional<std::int64_t> number_within(std::string_view text, std::int64_t min, std::int64_t max) {
  const std::optional<std::int64_t> number = read_integer(text);
  return number && *number >= min && *number <= max ? number : std::nullopt;
}

/// Each of these says whether the word was good.
bool read_rating(std::string_view word, std::optional<Rating>& rating) {
  const std::vector<std::string_view> parts = split(word, '/');
  const auto score = number_within(parts.front(), -search::mate_score, search::mate_score);
  const auto depth = number_within(parts.back(), 0, search::max_depth);
  if (parts.size() != 2 || !score || !depth || rating) return false;
  rating = Rating{static_cast<int>(*score), static_cast<int>(*depth)};
  return true;
}

bool read_results(std::string_view word, Entry& entry) {
  const std::vector<std::string_view> parts = split(word, ',');
  if (parts.size() != result_order.size()) return false;
  for (std::size_t index = 0; index < parts.size(); ++index) {
    const auto count = number_within(parts[index], 0, most_games);
    if (!count) return false;
    entry.results[result_order.at(index)] = *count;
  }
  return true;
}

}  // namespace

std::int64_t Entry::games() const { return std::reduce(results.items.begin(), results.items.end()); }

std::string position_key(const AnyGame& game) {
  const std::string fen = game.fen();
  std::vector<std::string_view> fields = split(fen, ' ');
  fields.erase(fields.begin() + 4, fields.begin() + 6);
  return fmt::format("{}", fmt::join(fields, " "));
}

std::string identity(const AnyGame& game) {
  const Variant& variant = game.variant();
  std::string text = variant.name + ' ' + fingerprint(variant.start_fen + variant.rules_text);
  for (const OptionSpec& rule : variant.rule_options) {
    const std::string& value = game.rules().at(rule.name);
    if (value != rule.default_value && std::ranges::count(variant.length_options, rule.name) == 0)
      text += fmt::format(" {}={}", rule.name, value);
  }
  return text;
}

std::string fingerprint(std::string_view text) {
  std::uint64_t state = 0;
  for (const char c : text) state = Random(state + static_cast<unsigned char>(c)).next();
  return fmt::format("{:016x}", state);
}

std::string write_position(std::string_view key, const std::vector<Entry>& entries) {
  std::string line(key);
  for (const Entry& entry : entries) {
    line += ';' + entry.san;
    if (entry.searched) line += fmt::format(" {}/{}", entry.searched->score, entry.searched->depth);
    if (entry.backed_up) line += fmt::format(" >{}/{}", entry.backed_up->score, entry.backed_up->depth);
    if (entry.games() == 0) continue;
    for (const Result result : result_order)
      line += fmt::format("{}{}", result == result_order.front() ? ' ' : ',', entry.results[result]);
  }
  return line;
}

std::vector<Entry> read_entries(std::string_view line) {
  const std::vector<std::string_view> fields = split(line, ';');
  if (fields.size() < 2) throw InputError(Message("book.bad_line", quote(line)));
  std::vector<Entry> entries;
  for (std::string_view field : std::span(fields).subspan(1)) {
    Entry& entry = entries.emplace_back(Entry{std::string(take_word(field))});
    for (const std::string_view word : split_words(field)) {
      const bool is_good = word.starts_with('>') ? read_rating(word.substr(1), entry.backed_up)
                                                 : read_rating(word, entry.searched) || read_results(word, entry);
      if (!is_good) throw InputError(Message("book.bad_line", quote(word)));
    }
  }
  return entries;
}

std::string_view key_of(std::string_view line) { return line.substr(0, line.find(';')); }

}  // namespace gambeta::book
