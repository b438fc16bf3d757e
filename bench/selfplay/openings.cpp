#include "bench/selfplay/openings.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstdlib>
#include <limits>
#include <unordered_set>

#include "bench/players/digest.hpp"
#include "bench/report/outcome.hpp"
#include "engine/book/repertoire.hpp"
#include "engine/core/files.hpp"
#include "engine/core/options.hpp"
#include "engine/records/reader.hpp"
#include "engine/system/append_file.hpp"
#include "variants/board/input_error.hpp"
#include "variants/registry.hpp"

namespace gambeta::selfplay {
namespace {

/// Random moves may shift the judge's score by this many centipawns.
constexpr int widest_swing = 150;
constexpr std::uint64_t judging_nodes = 2000;
constexpr std::uint64_t most_attempts = 100;
constexpr std::size_t most_main_lines = 10'000;
/// Enough draws to meet nearly all of Chess960's starts.
constexpr int shuffles = 10'000;
/// A prime above every opening's number, so that no two attempts at any openings share a serial number.
constexpr std::uint64_t attempt_stride = 10'000'019;
static_assert(attempt_stride > max_games);

int score_for_white(const AnyGame& game, search::Searcher& judge) {
  judge.clear();
  const int score = judge.run(game, {.nodes = judging_nodes}, {}, {}).lines.front().score;
  return std::clamp(game.side_to_move() == Color::white ? score : -score, -search::won_score, search::won_score);
}

/// Plays a line by the match's rules, until it or the game ends.
std::unique_ptr<AnyGame> follow(const records::Record& record, const AnyGame& start) {
  if (!is_same_game(*record.variant, start.variant())) {
    throw InputError(Message("selfplay.other_opening", record.variant->name, start.variant().name));
  }
  const auto as_written = record.start();
  auto game = new_game(start.variant(), record.fen, start.rules());
  for (const records::RecordedMove& played : record.line.moves) {
    if (game->status().over()) break;
    game->play(record.rules == start.rules() ? played.move : game->read_move(as_written->uci(played.move)));
    as_written->play(played.move);
  }
  return game;
}

using Taker = std::function<void(const AnyGame&)>;

void take_games(const std::string& path, const AnyGame& start, std::optional<std::size_t> plies, const Warn& warn,
                const Taker& take) {
  records::GameReader reader(
      path, {.variant = &start.variant(), .fen = start.first_fen(), .rules = start.rules(), .is_list = true});
  while (std::optional<records::ReadGame> read = reader.next()) {
    if (!read->ok()) throw InputError(*read->fault);
    std::ranges::for_each(read->notices, warn);
    std::vector<records::RecordedMove>& moves = read->record.line.moves;
    const bool is_whole = read->record.result != Result::undecided;
    moves.resize(std::min(moves.size(), plies.value_or(is_whole ? usual_book_plies : moves.size())));
    try {
      take(*follow(read->record, start));
    } catch (const InputError& error) {
      throw InputError(records::located(path, read->first_line, error.message()));
    }
  }
}

void take_main_lines(const std::string& path, const AnyGame& start, std::optional<std::size_t> plies,
                     const Taker& take) {
  for (const std::vector<book::BookMove>& line : book::main_lines(*read_book(path), start, most_main_lines)) {
    const auto game = start.clone();
    for (std::size_t ply = 0; ply < line.size() && ply != plies; ++ply) game->play(line[ply].move);
    take(*game);
  }
}

std::vector<BookLine> shuffled_starts(const Variant& variant, std::uint64_t seed) {
  std::vector<BookLine> lines;
  std::unordered_set<std::string> seen;
  Random random(seed);
  for (int draw = 0; draw < shuffles; ++draw) {
    std::string fen = variant.shuffled_start(random.next());
    if (seen.insert(fen).second) lines.push_back({std::move(fen)});
  }
  return lines;
}

}  // namespace

std::vector<BookLine> read_opening_lines(const std::string& path, const AnyGame& start,
                                         std::optional<std::size_t> plies, const Warn& warn) {
  std::vector<BookLine> lines;
  std::unordered_set<Key> seen;
  std::int64_t left_out = 0;
  const Taker take = [&](const AnyGame& game) {
    if (!game.status().over() && seen.insert(game.key()).second) {
      lines.push_back({game.first_fen(), game.moves()});
    } else {
      ++left_out;
    }
  };
  // A pipe cannot be read twice.
  std::error_code ignored;
  if (std::filesystem::is_regular_file(as_path(path), ignored) &&
      book::is_book(system::bytes_at(path, 0, book::telling_bytes))) {
    take_main_lines(path, start, plies, take);
  } else {
    take_games(path, start, plies, warn, take);
  }
  if (lines.empty()) throw InputError(Message("selfplay.no_opening", path));
  if (left_out > 0) warn(Message("selfplay.openings_left_out", path, left_out));
  return lines;
}

Openings::Openings(std::unique_ptr<AnyGame> start, std::vector<BookLine> book, int random_plies, std::uint64_t seed)
    : start_(std::move(start)),
      lines_(std::move(book)),
      random_plies_(random_plies),
      seed_(seed),
      text_(fmt::format("seed={} plies={}", seed, random_plies)) {
  if (lines_.empty()) {
    if (start_->status().over()) {
      throw InputError(Message("selfplay.over_at_start", start_->status().reason));
    }
    lines_.push_back({start_->first_fen()});
    const bool is_usual_start = start_->first_fen() == new_game(start_->variant(), {}, start_->rules())->first_fen();
    if (!is_usual_start) text_ += fmt::format(" fen='{}'", start_->first_fen());
    if (is_usual_start && start_->variant().is_played_shuffled) {
      lines_ = shuffled_starts(start_->variant(), seed);
      text_ += " shuffled";
    }
    return;
  }
  Digest digest;
  for (const BookLine& line : lines_) digest.add(line.moves.empty() ? line.fen : set_up(line)->fen());
  text_ += " book=" + digest.text();
  Random(seed).shuffle(lines_);
}

std::optional<std::int64_t> Openings::count() const {
  return random_plies_ == 0 ? std::optional(std::ssize(lines_)) : std::nullopt;
}

std::unique_ptr<AnyGame> Openings::set_up(const BookLine& line) const {
  auto game = new_game(start_->variant(), line.fen, start_->rules());
  for (const Move move : line.moves) game->play(move);
  return game;
}

// Each move spells one digit of the serial number, in the base of the number of legal moves, after a seeded shuffle. So
// different serial numbers give different moves, with no list of the openings used. The line grows until it has spelt
// all.
bool Openings::play_random_moves(AnyGame& game, std::uint64_t serial) const {
  Random random(Random(seed_).next() ^ game.key());
  for (int ply = 0; ply < random_plies_ || serial > 0; ++ply) {
    std::vector<Move> moves = game.legal_moves();
    random.shuffle(moves);
    const std::size_t digit = serial % moves.size();
    serial /= moves.size();
    random = Random(random.next() + digit);
    game.play(moves[digit]);
    if (game.status().over()) return false;
  }
  return true;
}

std::unique_ptr<AnyGame> Openings::make(std::int64_t number, search::Searcher& judge) const {
  auto root = set_up(lines_[static_cast<std::size_t>(number) % lines_.size()]);
  if (random_plies_ == 0) return root;
  const int balance = score_for_white(*root, judge);
  const std::uint64_t lap = static_cast<std::uint64_t>(number) / lines_.size();
  std::unique_ptr<AnyGame> fairest;
  int least_swing = std::numeric_limits<int>::max();
  for (std::uint64_t attempt = 0; attempt < most_attempts && least_swing > widest_swing; ++attempt) {
    auto game = root->clone();
    if (!play_random_moves(*game, lap + attempt * attempt_stride)) continue;
    const int swing = std::abs(score_for_white(*game, judge) - balance);
    if (swing >= least_swing) continue;
    least_swing = swing;
    fairest = std::move(game);
  }
  if (!fairest) throw InputError(Message("selfplay.random_ends", root->fen()));
  return fairest;
}

}  // namespace gambeta::selfplay
