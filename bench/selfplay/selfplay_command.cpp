#include <fmt/format.h>

#include "bench/report/summary.hpp"
#include "bench/selfplay/match_file.hpp"
#include "bench/selfplay/match_flags.hpp"
#include "bench/selfplay/progress.hpp"
#include "bench/selfplay/runner.hpp"
#include "engine/frontends/cli/command.hpp"
#include "engine/frontends/cli/output.hpp"
#include "engine/system/console.hpp"
#include "variants/board/input_error.hpp"

namespace gambeta::selfplay {
namespace {

using cli::warn;

/// An opening that comes round again would give the same game again, unless a side's play varies.
void check_openings_suffice(Plan& plan, bool games_are_given) {
  const std::optional<std::int64_t> count = plan.openings.count();
  if (!count || plan.opening_of(plan.games - 1) < *count) return;
  if (plan.sides[0].varies() || plan.sides[1].varies()) {
    return warn(Message(*count == 1 ? "selfplay.opening_reused" : "selfplay.openings_reused", *count));
  }
  const std::int64_t most = *count * (plan.sides_are_identical ? 1 : 2);
  if (games_are_given) {
    throw InputError(Message("selfplay.games_repeat", most));
  }
  warn(Message(most == 1 ? "selfplay.one_game" : "selfplay.few_games", most));
  plan.games = most;
}

void play(const Plan& plan, int concurrency, Standings& standings, MatchFile* file) {
  Progress progress(standings, games_to_play(plan, standings), system::is_terminal(system::Stream::error),
                    Clock::now());
  const RunObserver observer{.on_game =
                                 [&](const PlayedGame& game, const std::string& pgn) {
                                   if (file != nullptr) file->append(pgn);
                                   progress.count_game();
                                   if (game.incident.empty()) return;
                                   cli::print_progress(fmt::format("{}Game {}: {}\n", progress.erase(),
                                                                   game.record.tag("Round"), game.incident));
                                 },
                             .on_tick = [&] { cli::print_progress(progress.update(Clock::now())); }};
  try {
    run_match(plan, concurrency, standings, cli::interruption(), observer);
    if (file != nullptr) file->sync();
  } catch (const std::exception&) {
    cli::print_progress(progress.erase());
    throw;
  }
  cli::print_progress(progress.erase());
}

void declare(cli::Flags& flags) {
  add_match_flags(flags);
  flags.add_value("concurrency", "N", "Games to play at once", "1");
  flags.add_value("pgn", "FILE", "Save each game here; the same command carries an unfinished match on");
  flags.add_switch("json", "Write the results as JSON");
}

int run(const cli::Flags& flags) {
  const auto concurrency = static_cast<int>(flags.number("concurrency", 1, max_concurrency).value_or(1));
  const std::string path = flags.text("pgn");
  if (flags.has("pgn") && (path.empty() || path == "-")) throw cli::UsageError(Message("selfplay.no_file"));
  Plan plan = read_plan(flags, warn);
  plan.introduce_sides({});
  check_openings_suffice(plan, flags.has("games"));

  Standings standings(plan.sprt);
  const auto file = path.empty() ? nullptr : std::make_unique<MatchFile>(path, plan.heading, standings, warn);
  if (const std::int64_t games = standings.totals().games; games > 0) {
    cli::print_progress(fmt::format("{} already holds {} game{} of this match\n", path, games, games == 1 ? "" : "s"));
  }
  play(plan, concurrency, standings, file.get());

  const bool is_finished = games_to_play(plan, standings) == 0;
  standings.close();
  cli::print_now(flags.has("json") ? summary_json(plan.heading, standings) : summary_text(plan.heading, standings));
  const std::optional<Message> unrated = standings.totals().reason_for_no_rating();
  if (unrated) cli::print_error(*unrated);
  if (is_finished) return unrated ? cli::exit_failure : cli::exit_success;
  cli::print_error(file ? Message("selfplay.resumable") : Message("selfplay.interrupted"));
  return cli::exit_interrupted;
}

const cli::Registration registration({"selfplay", "Play a match between two engines", declare, run});

}  // namespace
}  // namespace gambeta::selfplay
