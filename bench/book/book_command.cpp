#include <fmt/ranges.h>

#include <cmath>
#include <limits>
#include <span>
#include <thread>

#include "bench/book/backup.hpp"
#include "bench/book/growth.hpp"
#include "bench/book/listing.hpp"
#include "engine/core/files.hpp"
#include "engine/core/time_control.hpp"
#include "engine/frontends/cli/command.hpp"
#include "engine/frontends/cli/game_flags.hpp"
#include "engine/frontends/cli/output.hpp"
#include "engine/frontends/commands/read_flags.hpp"
#include "engine/system/append_file.hpp"
#include "variants/board/text.hpp"

namespace gambeta::book {
namespace {

using search::Clock;

constexpr double most_minutes = 1'000'000;
constexpr search::Milliseconds usual_search_time{1000};
constexpr std::chrono::seconds between_saves{5};
constexpr std::int64_t largest = std::numeric_limits<std::int32_t>::max();

void declare(cli::Flags& flags) {
  flags.add_operands("FILE [MOVES...]");
  flags.add_value("minutes", "N", "Grow the book for this long");
  flags.add_value("searches", "N", "Grow the book by this many searches");
  cli::add_limit_flags(flags);
  flags.add_value("games", "PGN", "Add the games of this file; may be repeated");
  flags.add_value("plies", "N", "How much of each game to add", "30");
  flags.add_value("merge", "BOOK", "Add what another book holds; may be repeated");
  flags.add_switch("show", "List the moves that follow MOVES, best first");
  flags.add_switch("pgn", "Write the main lines that follow MOVES");
  flags.add_value("lines", "N", "The most lines to write", "20");
  flags.add_value("moves", "MOVES", "The same as MOVES, such as \"1. e4 e5\"");
  records::add_read_flags(flags);
}

/// Every core, and the game and rules of a book that exists, unless the flags say otherwise.
Options read_options(const cli::Flags& flags, const Book* book) {
  Options options;
  const auto cores = static_cast<int>(std::thread::hardware_concurrency());
  options.set(option::threads, std::to_string(std::clamp(cores, 1, search::max_threads)));
  options.set(option::variant_path, cli::read_options(flags).text(option::variant_path));
  std::string_view its_game = book != nullptr ? book->game() : "";
  if (!its_game.empty() && !flags.has("variant")) options.set(option::variant, take_word(its_game));
  for (const std::string_view word : split_words(its_game)) {
    const std::string_view name = word.substr(0, word.find('='));
    if (is_rule_option(name)) options.assign(word);
  }
  return cli::read_options(flags, options);
}

/// The game at `--fen` and the moves.
std::unique_ptr<AnyGame> read_position(const cli::Flags& flags, const Options& options, records::ReadOptions reading) {
  auto start = cli::read_game(flags, options);
  const std::string moves =
      fmt::format("{} {}", flags.text("moves"), fmt::join(std::span(flags.operands()).subspan(1), " "));
  if (trim(moves).empty() || trim(moves) == "startpos") return start;
  reading.fen = start->fen();
  reading.is_list = true;
  const std::vector<records::ReadGame> read = records::read_games(moves, reading);
  if (read.size() != 1) throw InputError(Message("book.not_a_line", quote(trim(moves))));
  if (!read.front().ok()) throw InputError(*read.front().fault);
  std::ranges::for_each(read.front().notices, cli::warn);
  return read.front().record.replay();
}

/// The one process that may change a book, and its copy of it.
class Editor {
 public:
  Editor(std::string path, const AnyGame& game) : path_(std::move(path)), game_(game), tree_(game) {}
  ~Editor() {
    lock_.reset();
    std::error_code ignored;
    std::filesystem::remove(as_path(path_ + ".lock"), ignored);
  }
  Editor(const Editor&) = delete;
  Editor& operator=(const Editor&) = delete;

  void merge(const Book& book) { tree_.merge(book); }

  /// Says whether every game was good.
  bool add_games(const std::string& path, const records::ReadOptions& reading, std::size_t plies) {
    records::GameReader reader(path, reading);
    int added = 0;
    int known = 0;
    int bad = 0;
    while (std::optional<records::ReadGame> game = reader.next()) {
      if (const std::string its_game = game->ok() ? identity(*game->record.start()) : "";
          game->ok() && its_game != identity(game_)) {
        game->fault = records::located(records::source_name(path), game->first_line,
                                       Message("book.foreign_game", quote(its_game), quote(identity(game_))));
      }
      ++(!records::report_faults(*game) ? bad : tree_.add_game(game->record, plies) ? added : known);
    }
    if (added + known + bad == 0) throw InputError(Message("file.no_game", records::source_name(path)));
    cli::print_progress(fmt::format("{}\n", Message("book.added", records::source_name(path), added, known, bad)));
    return bad == 0;
  }

  void grow(const Options& options, const search::Limits& each_search, Clock::time_point deadline, std::size_t most) {
    Grower grower(tree_, game_, options, each_search);
    Clock::time_point next_save = Clock::now() + between_saves;
    Clock::time_point next_news = next_save;
    for (std::size_t done = 0; done < most;) {
      back_up(tree_);
      const std::size_t more = grower.grow(most - done, next_save, deadline, cli::interruption());
      if (more == 0) break;
      done += more;
      const Clock::time_point now = Clock::now();
      if (now < next_save) continue;
      save();
      // A large book is saved less often, so that nearly all the time goes to searches.
      next_save = Clock::now() + std::max<Clock::duration>(between_saves, (Clock::now() - now) * 50);
      if (now < next_news) continue;
      report();
      next_news = now + std::chrono::seconds(30);
    }
  }

  void save() {
    back_up(tree_);
    write_file(path_, tree_.text());
  }

  void report() const {
    cli::print_progress(fmt::format("{}\n", Message("book.size", path_, tree_.positions(), tree_.games())));
  }

 private:
  std::string path_;
  std::optional<system::AppendFile> lock_{std::in_place, path_ + ".lock"};
  const AnyGame& game_;
  Tree tree_;
};

bool grows(const cli::Flags& flags) { return flags.has("minutes") || flags.has("searches"); }

bool is_new(const std::string& path) {
  std::error_code ignored;
  return !std::filesystem::exists(as_path(path), ignored) || std::filesystem::file_size(as_path(path), ignored) == 0;
}

Clock::time_point read_deadline(const cli::Flags& flags) {
  const auto minutes = flags.has("minutes") ? read_decimal(flags.text("minutes"), 0, most_minutes) : most_minutes;
  if (!minutes || *minutes == 0)
    throw cli::UsageError(Message("play.bad_minutes", quote(flags.text("minutes")), most_minutes));
  return Clock::now() + search::Milliseconds(std::llround(*minutes * 60'000));
}

/// Says whether all the input was good.
bool change(const cli::Flags& flags, const AnyGame& game, const Options& options, const records::ReadOptions& reading) {
  const std::string& path = flags.operands().front();
  const Clock::time_point deadline = read_deadline(flags);
  const auto searches = static_cast<std::size_t>(flags.number("searches", 1, largest).value_or(largest));
  const auto plies = static_cast<std::size_t>(flags.number("plies", 1, max_game_plies).value());
  const search::Limits each_search = cli::read_limits(flags, {.move_time = usual_search_time});
  check_output(path, "", {});
  Editor editor(path, game);
  // Read again, since another process may have changed it before the lock was taken.
  if (!is_new(path)) editor.merge(*read_book(path));
  for (const std::string& other : flags.texts("merge")) editor.merge(*read_book(other));
  bool all_good = true;
  for (const std::string& games : flags.texts("games")) all_good = editor.add_games(games, reading, plies) && all_good;
  editor.save();
  if (grows(flags)) {
    if (game.status().over()) throw InputError(Message("api.game_over"));
    editor.grow(options, each_search, deadline, searches);
    editor.save();
  }
  editor.report();
  return all_good;
}

int run(const cli::Flags& flags) {
  if (flags.operands().empty()) throw cli::UsageError(Message("book.no_file"));
  const std::string& path = flags.operands().front();
  const auto most_lines = static_cast<std::size_t>(flags.number("lines", 1, largest).value());
  const bool changes = grows(flags) || flags.has("games") || flags.has("merge");
  const bool sizes_searches = flags.has("depth") || flags.has("nodes") || flags.has("movetime");
  if (sizes_searches && !grows(flags)) throw cli::UsageError(Message("book.no_length"));
  const std::string model = changes && is_new(path) ? flags.text("merge") : path;
  if (model.empty() && !flags.has("variant")) throw cli::UsageError(Message("book.no_variant", path));
  std::shared_ptr<const Book> book = read_book(model);
  const Options options = read_options(flags, book.get());
  records::ReadOptions reading = records::how_to_read(flags);
  reading.variant = &options.variant();
  reading.rules = options.values();
  const auto game = read_position(flags, options, reading);
  if (book) book->check_fits(*game);

  const bool all_good = !changes || change(flags, *game, options, reading);
  if (flags.has("show") || flags.has("pgn") || !changes) {
    if (changes) book = read_book(path);
    const std::string text = flags.has("pgn") ? lines_pgn(*book, *game, most_lines) : moves_text(*book, *game);
    text.empty() ? cli::print_progress(fmt::format("{}\n", Message("book.no_moves"))) : cli::print(text);
  }
  if (changes && cli::interrupted()) return cli::exit_interrupted;
  return all_good ? cli::exit_success : cli::exit_failure;
}

const cli::Registration registration({"book", "Grow an opening book, or show its moves", declare, run});

}  // namespace
}  // namespace gambeta::book
