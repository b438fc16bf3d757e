#include <algorithm>
#include <thread>

#include "engine/frontends/cli/command.hpp"
#include "engine/frontends/cli/game_flags.hpp"
#include "engine/frontends/cli/output.hpp"
#include "engine/tables/table_folder.hpp"
#include "search/tables/solver.hpp"
#include "search/tables/tablebase.hpp"
#include "variants/board/input_error.hpp"
#include "variants/registry.hpp"

namespace gambeta::tables::solving {
namespace {

void declare(cli::Flags& flags) {
  flags.add_operands("ENDING...");
  cli::add_option_flags(flags);
  flags.add_switch("survey",
                   "Solve every three-man ending, and every pawnless four-man ending with a piece that chess lacks");
}

/// Says whether it was done before an interruption.
bool solve(Tablebase& base, const TableFolder& folder, const Ending& ending, int threads) {
  const TableName name = base.name_of(ending);
  const bool is_there = base.find(ending, false) != nullptr;
  for (const Message& problem : base.take_problems()) cli::warn(problem);
  if (is_there) return true;

  const auto start = search::Clock::now();
  auto shown = start;
  std::unique_ptr<AnySolver> solver = base.solver(ending, threads);
  std::unique_ptr<TableInMemory> table;
  while (!(table = solver->step())) {
    if (cli::interrupted()) return false;
    if (search::Clock::now() - shown < std::chrono::seconds(3)) continue;
    shown = search::Clock::now();
    cli::print_progress(fmt::format("{}: {:.0f}% of the positions begun, mates of {} plies reached\n", name.ending,
                                    100 * solver->share(), solver->plies()));
  }
  solver.reset();
  const std::size_t bytes = folder.save(name, *table, threads);
  base.retry(ending);
  cli::print_progress(fmt::format("{}: solved {} positions in {:.1f} s, {:.2f} MB\n", name.ending, table->layout.size(),
                                  std::chrono::duration<double>(search::Clock::now() - start).count(),
                                  static_cast<double>(bytes) / 1e6));
  return true;
}

std::string summary_row(Tablebase& base, const Ending& ending) {
  const Table* const table = base.find(ending, false);
  if (table == nullptr)
    throw InputError(Message("tables.missing", base.name_of(ending).game, base.name_of(ending).ending));
  const Summary& summary = table->summary;
  const auto percent = [](std::uint32_t part, const Summary::Outcomes& of) {
    const double share = 100.0 * part / std::max(1.0, static_cast<double>(of.wins) + of.draws + of.losses);
    return part == 0                       ? "0"
           : share < 0.05                  ? "<0.1"
           : share >= 99.95 && share < 100 ? ">99.9"
                                           : fmt::format("{:.1f}", share);
  };
  const auto moves = [&](Color winner) {
    return summary.longest[winner].plies == 0 ? "-" : std::to_string((summary.longest[winner].plies + 1) / 2);
  };
  const auto& [white, black] = summary.outcomes.items;
  const Summary::Longest longest = std::ranges::max(summary.longest.items, {}, &Summary::Longest::plies);
  return fmt::format("| {} | {} | {} | {} | {} | {} | {} |\n", base.name_of(ending).ending, percent(white.wins, white),
                     percent(black.losses, black), percent(black.wins, black), moves(Color::white), moves(Color::black),
                     longest.plies == 0 ? "-" : "`" + base.fen_at(table->layout, longest.index) + "`");
}

int run(const cli::Flags& flags) {
  if (flags.operands().empty() && !flags.has("survey")) throw cli::UsageError(Message("tables.name_endings"));
  Options every_core;
  every_core.set(option::threads, std::to_string(std::clamp<int>(static_cast<int>(std::thread::hardware_concurrency()),
                                                                 1, search::max_threads)));
  const Options options = cli::read_options(flags, every_core);
  const search::Settings settings = options.search_settings();
  if (!settings.table_store) throw InputError(Message("tables.no_folder"));
  const auto base = Tablebase::of(*new_game(options.variant(), {}, options.values()), settings.table_store);
  if (!base) throw InputError(Message("tables.no_endings", options.variant().name));

  std::vector<Ending> endings = flags.has("survey") ? survey_endings(base->rules()) : std::vector<Ending>{};
  for (const std::string& name : flags.operands())
    std::ranges::copy(read_ending(base->rules(), name), std::back_inserter(endings));
  const TableFolder folder(settings.table_store->place());
  cli::print_progress(fmt::format("Tables of {} in {}\n", options.variant().name, folder.place()));
  cli::print_now(
      "| ending | White wins, to move % | White wins, waiting % | Black wins, to move % | White's longest mate | "
      "Black's | longest |\n"
      "|---|---|---|---|---|---|---|\n");
  for (const Ending& ending : endings) {
    for (const Ending& needed : with_successors(base->rules(), ending)) {
      if (!solve(*base, folder, needed, settings.threads)) return cli::exit_interrupted;
    }
    cli::print_now(summary_row(*base, ending));
  }
  return cli::exit_success;
}

const cli::Registration registration({"tables", "Solve endings of up to four men", declare, run});

}  // namespace
}  // namespace gambeta::tables::solving
