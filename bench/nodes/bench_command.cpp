#include <fmt/format.h>

#include <algorithm>
#include <chrono>

#include "engine/core/session.hpp"
#include "engine/frontends/cli/command.hpp"
#include "engine/frontends/cli/game_flags.hpp"
#include "engine/frontends/cli/output.hpp"
#include "variants/registry.hpp"

// The node benchmark. Its total is a signature: it changes whenever the search or an evaluation does, and only then.
namespace gambeta::nodes {
namespace {

struct Work {
  std::size_t positions = 0;
  std::uint64_t nodes = 0;
  std::chrono::duration<double> time{0};

  double speed() const { return static_cast<double>(nodes) / std::max(time.count(), 1e-9); }
  Work& operator+=(const Work& other) {
    positions += other.positions;
    nodes += other.nodes;
    time += other.time;
    return *this;
  }
};

void declare(cli::Flags& flags) {
  cli::add_option_flags(flags, "");
  cli::add_fen_flag(flags);
  cli::add_limit_flags(flags);
}

Work search_position(Session& session, std::string_view fen, const search::Limits& limits) {
  session.new_game(fen);
  const auto start = search::Clock::now();
  const search::Report report = session.search(limits, cli::interruption());
  return {1, report.nodes, search::Clock::now() - start};
}

int run(const cli::Flags& flags) {
  Options seeded;
  seeded.set(option::seed, "1");
  Session session(cli::read_options(flags, seeded));
  const Variant* const chosen = &session.options().variant();
  const bool just_one = flags.has("variant") || flags.has("fen") || chosen != &seeded.variant();
  const std::string fen = flags.has("fen") ? cli::read_game(flags, session.options())->fen() : "";
  cli::read_limits(flags);  // Wrong usage is reported before any output.

  cli::print(
      fmt::format("{:<12}{:>10}{:>12}{:>9}{:>14}\n", "Variant", "Positions", "Nodes", "Seconds", "Nodes/second"));
  Work total;
  for (const Variant* variant : just_one ? std::vector{chosen} : all_variants()) {
    session.set_option(option::variant, variant->name);
    const search::Limits limits = cli::read_limits(flags, {.depth = variant->bench_depth});
    Work work;
    for (const std::string_view position : fen.empty() ? variant->bench_fens : std::vector{fen}) {
      work += search_position(session, position, limits);
      if (cli::interrupted()) return cli::exit_interrupted;
    }
    cli::print_now(fmt::format("{:<12}{:>10}{:>12}{:>9.2f}{:>14.0f}\n", variant->name, work.positions, work.nodes,
                               work.time.count(), work.speed()));
    total += work;
  }
  cli::print(fmt::format("\nNodes searched: {}\nNodes/second: {:.0f}\n", total.nodes, total.speed()));
  return cli::exit_success;
}

const cli::Registration registration({"bench",
                                      "Search fixed positions of every variant, for the node signature and the speed",
                                      declare, run});

}  // namespace
}  // namespace gambeta::nodes
