#include <fmt/ranges.h>

#include "engine/analysis/annotation.hpp"
#include "engine/analysis/summary.hpp"
#include "engine/frontends/cli/command.hpp"
#include "engine/frontends/cli/game_flags.hpp"
#include "engine/frontends/cli/output.hpp"
#include "engine/frontends/commands/read_flags.hpp"
#include "engine/records/writer.hpp"
#include "engine/system/console.hpp"
#include "variants/board/input_error.hpp"

namespace gambeta::analysis {
namespace {

constexpr search::Milliseconds default_move_time{300};

/// On standard error: one line that is rewritten on a terminal, and a line for each tenth of the game elsewhere.
class Progress {
 public:
  Progress(std::int64_t game, std::size_t plies) : game_(game), plies_(plies) {}

  void count(const Verdict& verdict) {
    done_ = verdict.ply + 1;
    if (done_ == plies_) return;
    if (on_terminal_) {
      cli::print_progress('\r' + heading());
    } else if (done_ % std::max<std::size_t>(10, plies_ / 10) == 0) {
      cli::print_progress(heading() + '\n');
    }
  }

  void finish(const Summary& summary) const {
    std::vector<Message> parts = summary.messages();
    parts.insert(parts.begin(), Message::literal(heading()));
    cli::print_progress(fmt::format("{}{}\n", on_terminal_ ? "\r" : "", fmt::join(parts, ". ")));
  }

 private:
  std::string heading() const { return fmt::format("Game {}: {} of {} plies", game_, done_, plies_); }

  std::int64_t game_;
  std::size_t plies_;
  std::size_t done_ = 0;
  bool on_terminal_ = system::is_terminal(system::Stream::error);
};

class Analyser {
 public:
  explicit Analyser(const cli::Flags& flags)
      : limits_(cli::read_limits(flags, {.move_time = default_move_time})),
        read_options_(records::how_to_read(flags)),
        session_(cli::read_options(flags)) {}

  /// Says whether every game in the file was good.
  bool analyse_file(const std::string& path) {
    const std::int64_t games_before = games_;
    bool all_good = true;
    try {
      records::GameReader reader(path, read_options_);
      while (std::optional<records::ReadGame> game = reader.next()) {
        ++games_;
        if (records::report_faults(*game)) {
          // After Ctrl-C the rest is copied as it is, so that the output lacks no game.
          if (!cli::interrupted()) analyse(game->record);
          cli::print_now(records::write_pgn(game->record));
        } else {
          all_good = false;
        }
      }
    } catch (const InputError& error) {
      cli::print_error(error.what());
      return false;
    }
    if (games_ > games_before) return all_good;
    cli::print_error(Message("file.no_game", records::source_name(path)));
    return false;
  }

 private:
  void analyse(records::Record& record) {
    const auto game = record.replay();
    session_.forget();
    if (record.line.moves.empty()) {
      session_.set_game(game->clone());
      const Opinion opinion = form_opinion(session_, limits_, cli::interruption());
      std::ranges::for_each(opinion.warnings, cli::warn);
      if (!cli::interrupted()) annotate(record.line, *game, opinion);
      if (!cli::interrupted() && !opinion.game_over) record.set_tag(depth_tag, std::to_string(opinion.depth));
    } else {
      Progress progress(games_, record.line.moves.size());
      Summary summary;
      review(session_, *game, 0, limits_, cli::interruption(), [&](const AnyGame& position, const Verdict& verdict) {
        if (verdict.ply == 0) std::ranges::for_each(verdict.before.warnings, cli::warn);
        std::ranges::for_each(verdict.after.warnings, cli::warn);
        annotate(record.line.moves[verdict.ply], position, verdict);
        summary.count(position.side_to_move(), verdict);
        progress.count(verdict);
      });
      progress.finish(summary);
      if (!cli::interrupted()) summary.write_tags(record);
    }
    if (record.tag("Annotator").empty()) record.set_tag("Annotator", fmt::format("Gambeta {}", version()));
  }

  search::Limits limits_;
  records::ReadOptions read_options_;
  Session session_;
  std::int64_t games_ = 0;
};

void declare(cli::Flags& flags) {
  flags.add_operands("FILE...");
  cli::add_limit_flags(flags);
  records::add_read_flags(flags);
}

int run(const cli::Flags& flags) {
  if (flags.operands().empty()) throw cli::UsageError(Message("command.no_file"));
  Analyser analyser(flags);
  bool all_good = true;
  for (const std::string& path : flags.operands()) {
    all_good = analyser.analyse_file(path) && all_good;
  }
  if (cli::interrupted()) return cli::exit_interrupted;
  return all_good ? cli::exit_success : cli::exit_failure;
}

const cli::Registration registration({"analyse", "Write games back with evaluations and mistakes marked", declare,
                                      run});

}  // namespace
}  // namespace gambeta::analysis
