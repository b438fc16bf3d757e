#include <fmt/format.h>

#include <cerrno>
#include <chrono>
#include <fstream>
#include <iostream>
#include <memory>
#include <system_error>

#include "bench/perft/suite.hpp"
#include "engine/core/perft.hpp"
#include "engine/frontends/cli/command.hpp"
#include "engine/frontends/cli/game_flags.hpp"
#include "engine/frontends/cli/output.hpp"
#include "engine/records/text_lines.hpp"
#include "variants/board/input_error.hpp"
#include "variants/registry.hpp"

namespace gambeta::perft {
namespace {

void declare(cli::Flags& flags) {
  flags.add_value("depth", "N", "Count sequences of this many plies; with --suite, skip deeper counts");
  flags.add_switch("divide", "Give the count after each first move");
  flags.add_value("suite", "FILE",
                  "Check the counts in an EPD file; may be repeated. A name such as football.Goals=2.epd gives the "
                  "variant and options, unless flags do");
  cli::add_option_flags(flags, "");
  cli::add_fen_flag(flags);
  flags.add_operands("[FILE...]");
}

class Stopwatch {
 public:
  void report(std::uint64_t nodes) const {
    const double seconds = std::chrono::duration<double>(search::Clock::now() - start_).count();
    cli::flush();
    cli::print_progress(fmt::format("Time: {:.3f} s\nNodes/second: {:.0f}\n", seconds,
                                    static_cast<double>(nodes) / std::max(seconds, 1e-9)));
  }

 private:
  search::Clock::time_point start_ = search::Clock::now();
};

int count_position(const cli::Flags& flags, int depth) {
  const Options options = cli::read_options(flags);
  const std::unique_ptr<AnyGame> game = cli::read_game(flags, options);
  const Stopwatch stopwatch;
  const bool divide = flags.has("divide");
  const auto total = divided_perft(*game, depth, static_cast<int>(options.number(option::threads)), cli::interrupted,
                                   [&](std::string_view line) {
                                     if (divide) cli::print_now(line);
                                   });
  if (!total || cli::interrupted()) return cli::exit_interrupted;
  cli::print(fmt::format("{}Nodes searched: {}\n", divide ? "\n" : "", *total));
  stopwatch.report(*total);
  return cli::exit_success;
}

class SuiteRun {
 public:
  explicit SuiteRun(int deepest) : deepest_(deepest) {}

  void check_file(const std::string& path, const Options& options) {
    std::ifstream file;
    if (path != "-") file.open(path, std::ios::binary);
    if (!file) throw InputError(Message::literal(std::generic_category().message(errno)));
    records::TextLines lines(path == "-" ? std::cin : file);
    while (!cli::interrupted() && lines.advance()) {
      const std::string place = fmt::format("{}:{}", path, lines.line().number);
      try {
        if (const auto entry = read_suite_line(lines.line().text)) check_entry(place, *entry, options);
      } catch (const InputError& error) {
        fail(Message("list.colon", place, error.message()));
      }
    }
  }

  void fail(const Message& message) {
    cli::print_error(message);
    ++unread_;
  }

  int finish() const {
    cli::print(fmt::format("{} of {} counts agree\n", checked_ - wrong_, checked_));
    if (checked_ == 0) throw InputError(Message("perft.no_count"));
    stopwatch_.report(nodes_);
    return wrong_ + unread_ == 0 ? cli::exit_success : cli::exit_failure;
  }

 private:
  void check_entry(const std::string& place, const SuiteEntry& entry, const Options& options) {
    std::vector<Message> warnings;
    const std::unique_ptr<AnyGame> game = new_game(options.variant(), entry.fen, options.values(), &warnings);
    for (const Message& warning : warnings)
      cli::print_error(Message("list.colon", place, Message("phrase.warning", warning)));
    for (const Count& expected : entry.counts) {
      if (expected.depth > deepest_) continue;
      const std::uint64_t nodes = game->perft(expected.depth, cli::interrupted);
      if (cli::interrupted()) return;
      ++checked_;
      nodes_ += nodes;
      if (nodes == expected.nodes) continue;
      ++wrong_;
      cli::print_now(fmt::format("{}: depth {} gives {}, not {}, in {}\n", place, expected.depth, nodes, expected.nodes,
                                 game->fen()));
    }
  }

  int deepest_;
  Stopwatch stopwatch_;
  std::uint64_t nodes_ = 0;
  std::int64_t checked_ = 0;
  std::int64_t wrong_ = 0;
  std::int64_t unread_ = 0;
};

int check_suites(const cli::Flags& flags, int deepest) {
  if (flags.has("fen") || flags.has("divide")) throw cli::UsageError(Message("perft.suite_alone"));
  // The shell turns `--suite *.epd` into one value and some operands.
  std::vector<std::string> paths = flags.texts("suite");
  paths.insert(paths.end(), flags.operands().begin(), flags.operands().end());
  cli::read_options(flags);  // A bad flag is reported once, not for each file.
  SuiteRun suites(deepest);
  for (const std::string& path : paths) {
    try {
      suites.check_file(path, cli::read_options(flags, options_in_name(path)));
    } catch (const InputError& error) {
      suites.fail(Message("list.colon", path, error.message()));
    }
    if (cli::interrupted()) return cli::exit_interrupted;
  }
  return suites.finish();
}

int run(const cli::Flags& flags) {
  const auto depth = flags.number("depth", 0, max_perft_depth);
  if (flags.has("suite")) return check_suites(flags, static_cast<int>(depth.value_or(max_perft_depth)));
  if (!depth || !flags.operands().empty()) throw cli::UsageError(Message("perft.no_depth"));
  return count_position(flags, static_cast<int>(*depth));
}

const cli::Registration registration({"perft", "Count move sequences, or check a file of counts", declare, run});

}  // namespace
}  // namespace gambeta::perft
