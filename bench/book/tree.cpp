#include "bench/book/tree.hpp"

#include <fmt/ranges.h>

#include <algorithm>
#include <set>

#include "engine/analysis/review.hpp"
#include "engine/records/writer.hpp"
#include "variants/board/text.hpp"
#include "variants/registry.hpp"

namespace gambeta::book {

bool Node::is_searched() const {
  return std::ranges::any_of(entries, [](const Entry& entry) { return entry.searched.has_value(); });
}

std::unique_ptr<AnyGame> Tree::set_up(std::string_view key) const {
  return new_game(game_->variant(), key, game_->rules());
}

Node& Tree::node(const AnyGame& position) {
  const auto [found, is_new] = nodes_.try_emplace(position_key(position));
  if (is_new) {
    found->second = {found->first, position.side_to_move()};
    // An ending that rests on the moves before is not the position's own.
    if (const Status status = position.status().over() ? set_up(found->first)->status() : Status{}; status.over())
      found->second.ending = Rating{analysis::final_score(status)};
  }
  return found->second;
}

Entry& Tree::add(AnyGame& position, Move move, std::optional<Rating> searched) {
  Node& from = node(position);
  const std::string san = position.san(move);
  auto entry = std::ranges::find(from.entries, san, &Entry::san);
  if (entry == from.entries.end()) {
    position.play(move);
    from.next.push_back(&node(position));
    position.undo();
    entry = from.entries.insert(entry, {san});
  }
  const auto worth = [](const Rating& rating) { return std::pair(rating.depth, rating.score); };
  if (searched && (!entry->searched || worth(*searched) > worth(*entry->searched))) entry->searched = searched;
  return *entry;
}

void Tree::merge(const Book& book) {
  book.check_fits(*game_);
  for (const std::string_view line : book.lines()) {
    try {
      merge_line(line);
    } catch (const InputError& error) {
      throw book.fault_in(line, error.message());
    }
  }
}

void Tree::merge_line(std::string_view line) {
  if (!line.starts_with(game_prefix)) {
    const std::vector<Entry> entries = read_entries(line);
    const auto position = set_up(key_of(line));
    for (const Entry& entry : entries) add(*position, position->read_move(entry.san), entry.searched);
    return;
  }
  const std::vector<std::string_view> fields = split(line, ';');
  for (const Result result : {Result::white_wins, Result::draw, Result::black_wins, Result::undecided}) {
    if (fields.size() != 4 || fields[1] != result_text(result)) continue;
    const std::vector<std::string_view> moves = split_words(fields[3]);
    keep_game(std::string(fields[0]), {result, std::string(fields[2]), {moves.begin(), moves.end()}});
    return;
  }
  throw InputError(Message("book.bad_line", quote(line)));
}

bool Tree::add_game(const records::Record& record, std::size_t plies) {
  const auto game = record.start();
  Played played{record.result, game->fen() == game->variant().start_fen ? "" : position_key(*game), {}};
  for (const records::RecordedMove& made : record.line.moves) {
    if (played.moves.size() == plies) break;
    played.moves.push_back(game->san(made.move));
    game->play(made.move);
  }
  std::string whole = records::write_uci(record).append(result_text(record.result));
  for (const std::string_view name : {"Event", "Date", "Round", "White", "Black"}) {
    if (!record.tag(name).starts_with('?')) whole.append(record.tag(name));
  }
  return keep_game(std::string(game_prefix) + fingerprint(whole), std::move(played));
}

bool Tree::keep_game(const std::string& name, Played played) {
  const auto [kept, is_new] = games_.try_emplace(name);
  if (played.moves.size() > kept->second.moves.size() || is_new) {
    count(played, 1);
    count(kept->second, -1);
    kept->second = std::move(played);
  }
  return is_new;
}

void Tree::count(const Played& played, int change) {
  const auto game = set_up(played.start);
  std::set<std::string> counted;
  for (const std::string& san : played.moves) {
    const Move move = game->read_move(san);
    if (counted.insert(position_key(*game) + san).second) add(*game, move).results[played.result] += change;
    game->play(move);
  }
}

std::size_t Tree::positions() const {
  return static_cast<std::size_t>(
      std::ranges::count_if(nodes_, [](const auto& named) { return !named.second.entries.empty(); }));
}

std::string Tree::text() const {
  std::vector<std::string> lines;
  for (const auto& [key, node] : nodes_) {
    if (!node.entries.empty()) lines.push_back(write_position(key, node.entries));
  }
  const auto positions = std::ssize(lines);
  for (const auto& [name, game] : games_)
    lines.push_back(fmt::format("{};{};{};{}", name, result_text(game.result), game.start, fmt::join(game.moves, " ")));
  std::ranges::inplace_merge(lines, lines.begin() + positions, {}, key_of);
  std::string text = fmt::format("{}{}\n{}\n", signature, version, identity(*game_));
  for (const std::string& line : lines) text.append(line).append("\n");
  return text;
}

}  // namespace gambeta::book
