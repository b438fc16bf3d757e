#include <fmt/format.h>

#include <limits>
#include <thread>

#include "bench/selfplay/runner.hpp"
#include "bench/study/findings.hpp"
#include "engine/frontends/cli/command.hpp"
#include "engine/frontends/cli/game_flags.hpp"
#include "engine/frontends/cli/output.hpp"
#include "engine/system/console.hpp"
#include "variants/board/input_error.hpp"

namespace gambeta::study {
namespace {

using search::Clock;
using std::chrono::seconds;

constexpr seconds usual_time{180};
constexpr std::uint64_t usual_nodes = 1000;

void declare(cli::Flags& flags) {
  cli::add_option_flags(flags);
  cli::add_fen_flag(flags);
  flags.add_value("time", "SECONDS", "How long to study, such as 600 or 10:00 (default: 3:00, or until --games)");
  flags.add_value("games", "N", "Stop after this many games");
  cli::add_limit_flags(flags);
  flags.add_value("concurrency", "N", "Games to play at once (default: one for each processor)");
  flags.add_value("seed", "N", "Chooses the starts and openings", "1");
}

Budget read_budget(const cli::Flags& flags) {
  const auto processors = std::max(1U, std::thread::hardware_concurrency());
  Budget budget{
      .deadline = {},
      .games = flags.number("games", 1, selfplay::max_games),
      .threads = static_cast<int>(flags.number("concurrency", 1, selfplay::max_concurrency).value_or(processors))};
  try {
    if (flags.has("time")) budget.deadline = Clock::now() + read_seconds(flags.text("time"));
  } catch (const InputError& error) {
    throw cli::UsageError(Message("command.bad_flag", "time", error.message()));
  }
  if (!budget.deadline && !budget.games) budget.deadline = Clock::now() + usual_time;
  return budget;
}

selfplay::Plan read_plan(const cli::Flags& flags) {
  Options small_table;
  small_table.set(option::hash, "1");
  const Options options = cli::read_options(flags, small_table);
  const auto seed = flags.number("seed", 0, std::numeric_limits<std::int64_t>::max()).value_or(1);
  return plan_games(*cli::read_game(flags, options), options, cli::read_limits(flags, {.nodes = usual_nodes}),
                    static_cast<std::uint64_t>(seed));
}

/// A few hundredths of the study's work.
std::uint64_t proof_nodes(const Budget& budget) {
  constexpr std::int64_t for_each_second = 20'000;
  constexpr std::int64_t for_each_game = 2000;
  constexpr std::int64_t fewest = 50'000;
  std::int64_t nodes = budget.games.value_or(selfplay::max_games) * for_each_game;
  if (budget.deadline)
    nodes = std::min<std::int64_t>(
        nodes, std::chrono::ceil<seconds>(*budget.deadline - Clock::now()).count() * for_each_second);
  return static_cast<std::uint64_t>(std::max(nodes, fewest));
}

/// On standard error: one line that is rewritten on a terminal, and a line now and then elsewhere.
class Progress {
 public:
  explicit Progress(const Budget& budget) : budget_(budget) {}

  void update(const Evidence& evidence) {
    const Clock::time_point now = Clock::now();
    if (now - shown_at_ < seconds(on_terminal_ ? 1 : 15)) return;
    shown_at_ = now;
    std::string text = fmt::format("Played {}", evidence.even_games.size() + evidence.odds_games.size());
    text += budget_.games ? fmt::format(" of {} games", *budget_.games) : " games";
    if (budget_.deadline)
      text +=
          fmt::format(", {} s left", std::max(seconds(0), std::chrono::ceil<seconds>(*budget_.deadline - now)).count());
    erase();
    cli::print_progress(on_terminal_ ? text : text + '\n');
  }

  void erase() const {
    if (on_terminal_) cli::print_progress("\r\x1B[K");
  }

 private:
  const Budget& budget_;
  Clock::time_point shown_at_ = Clock::now();
  bool on_terminal_ = system::is_terminal(system::Stream::error);
};

int run(const cli::Flags& flags) {
  const Budget budget = read_budget(flags);
  const selfplay::Plan plan = read_plan(flags);
  const AnyGame& start = plan.openings.start();
  cli::print_now(fmt::format("Game     {}\nEngine   {}\n", start.variant().title, plan.sides[0].settings_text()));
  cli::print_now(start_text(find_forced_win(start, proof_nodes(budget), cli::interruption())));
  if (!has_openings(plan)) {
    cli::print(fmt::format("\nNo games were played: {} random plies always end this one.\n", random_plies));
    return cli::exit_success;
  }

  Progress progress(budget);
  const Evidence evidence =
      gather_evidence(plan, budget, cli::interruption(), [&](const Evidence& so_far) { progress.update(so_far); });
  progress.erase();
  cli::print(fmt::format("\n{}\n{}\nBrackets and +/- give 95% intervals. Four times as long a study halves them.\n",
                         results_text(evidence.even_games), values_text(start.variant(), evidence)));
  return cli::interrupted() ? cli::exit_interrupted : cli::exit_success;
}

const cli::Registration registration({"study", "Measure a game's fairness, and the worth of its pieces", declare, run});

}  // namespace
}  // namespace gambeta::study
