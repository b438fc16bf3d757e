#include "bench/report/standings.hpp"

#include <algorithm>

#include "variants/board/input_error.hpp"

namespace gambeta::selfplay {
namespace {

constexpr std::size_t games_per_byte = 4;
/// Files from elsewhere may word each game's ending differently.
constexpr std::size_t most_endings = 40;

std::size_t byte_of(std::int64_t index) { return static_cast<std::size_t>(index) / games_per_byte; }
std::size_t shift_of(std::int64_t index) { return static_cast<std::size_t>(index) % games_per_byte * 2; }

bool is_named(const std::string& player) { return !player.empty() && player != "?"; }

}  // namespace

std::optional<statistics::Score> Results::score() const {
  const auto of_pairs = statistics::score_of(pairs);
  return of_pairs ? of_pairs : statistics::score_of(games);
}

std::optional<Message> Totals::reason_for_no_rating() const {
  constexpr std::int64_t games_for_each_breakdown = 20;
  const auto count = [&](std::initializer_list<const char*> names) {
    std::int64_t sum = 0;
    for (const char* name : names) sum += endings.contains(name) ? endings.at(name) : 0;
    return sum;
  };
  // One illegal move shows other rules, and then the games that ended well were not fair either.
  if (const std::int64_t illegal = count({"illegal-move", "illegal move"}); illegal > 0)
    return Message("report.other_rules", illegal, games);
  if (const std::int64_t broken = count({"crash", "hang"}); broken * games_for_each_breakdown > games)
    return Message("report.breakdowns", broken, games);
  return std::nullopt;
}

std::optional<std::size_t> Standings::stored(std::int64_t index) const {
  if (byte_of(index) >= ledger_.size()) return std::nullopt;
  const std::size_t code = std::size_t{ledger_[byte_of(index)]} >> shift_of(index) & 3U;
  return code == 0 ? std::nullopt : std::optional(code - 1);
}

void Standings::store(std::int64_t index, std::size_t half_points) {
  ledger_.resize(std::max(ledger_.size(), byte_of(index) + 1));
  ledger_[byte_of(index)] |= static_cast<std::uint8_t>((half_points + 1) << shift_of(index));
  ++numbered_;
  next_unused_ = std::max(next_unused_, index + 1);
}

void Standings::add(const Outcome& outcome) {
  if (!outcome.index) return count(outcome);
  const std::int64_t index = *outcome.index;
  if (has(index)) throw InputError(Message("report.game_twice", index + 1));
  store(index, outcome.half_points(Color::white));
  if (!test_) {
    count(outcome);
    count_pair(index - index % 2);
  } else if (!is_decided_) {
    waiting_.emplace(index, outcome);
    while (!is_decided_ && waiting_.contains(totals_.games)) count_next_waiting();
  }
}

void Standings::close() {
  while (!is_decided_ && !waiting_.empty()) count_next_waiting();
}

void Standings::count_next_waiting() {
  const auto next = waiting_.extract(waiting_.begin());
  count(next.mapped());
  if (next.key() % 2 == 0) return;
  count_pair(next.key() - 1);
  is_decided_ = test_ && test_->verdict(totals_.first.pairs) != statistics::Verdict::open;
}

void Standings::count(const Outcome& outcome) {
  count_sides(outcome);
  ++totals_.white.games[outcome.half_points(Color::white)];
  totals_.plies += outcome.plies;
  totals_.fewest_plies = totals_.games == 0 ? outcome.plies : std::min(totals_.fewest_plies, outcome.plies);
  totals_.most_plies = std::max(totals_.most_plies, outcome.plies);
  const bool has_room = totals_.endings.size() < most_endings || totals_.endings.contains(outcome.ending);
  ++totals_.endings[has_room ? outcome.ending : "other"];
  if (outcome.goals) totals_.goals = totals_.goals.value_or(0) + *outcome.goals;
  if (outcome.goals == 0) ++totals_.goalless;
  ++totals_.games;
}

void Standings::count_sides(const Outcome& outcome) {
  const ByColor<std::string>& players = outcome.players;
  Color first = first_side_color(outcome.index.value_or(0));
  if (totals_.games == 0) totals_.sides = {players[first], players[~first]};
  if (!totals_.sides) return;
  if (!outcome.index) {
    const auto& [first_name, second_name] = *totals_.sides;
    if (players[first] != first_name) first = ~first;
    if (players[first] != first_name || players[~first] != second_name || first_name == second_name ||
        !is_named(first_name) || !is_named(second_name)) {
      return totals_.sides.reset();
    }
  }
  ++totals_.first.games[outcome.half_points(first)];
}

void Standings::count_pair(std::int64_t first_index) {
  const auto one = stored(first_index);
  const auto other = stored(first_index + 1);
  if (!one || !other) return;
  ++totals_.white.pairs[*one + *other];
  ++totals_.first.pairs[*one + 2 - *other];
}

}  // namespace gambeta::selfplay
