#include <fmt/format.h>

#include "bench/report/identity.hpp"
#include "bench/report/summary.hpp"
#include "engine/frontends/cli/command.hpp"
#include "engine/frontends/cli/output.hpp"
#include "engine/frontends/commands/read_flags.hpp"
#include "variants/board/input_error.hpp"

namespace gambeta::selfplay {
namespace {

/// The games of one match, gathered from any number of files.
class Report {
 public:
  /// A game that cannot be read is left out. One that must not be counted with the others throws InputError.
  void read(const std::string& path, const records::ReadOptions& options) {
    const std::string name = records::source_name(path);
    records::GameReader reader(path, options);
    bool is_empty = true;
    while (const std::optional<records::ReadGame> game = reader.next()) {
      is_empty = false;
      const std::string place = fmt::format("{}:{}", name, game->first_line);
      if (!records::report_faults(*game)) {
        is_whole_ = false;
      } else if (game->record.result == Result::undecided || (is_match_game(game->record) && !game->whole)) {
        leave_out(Message("report.unfinished", place));
      } else {
        add(game->record, place);
      }
    }
    if (is_empty) leave_out(Message("report.no_game", name));
  }

  int print(bool as_json) {
    if (match_.variant == nullptr) throw InputError(Message("report.empty"));
    standings_.close();
    cli::print(as_json ? summary_json(match_, standings_) : summary_text(match_, standings_));
    const std::optional<Message> unrated = standings_.totals().reason_for_no_rating();
    if (unrated) cli::print_error(*unrated);
    return is_whole_ && !unrated ? cli::exit_success : cli::exit_failure;
  }

 private:
  void leave_out(const Message& message) {
    cli::print_error(message);
    is_whole_ = false;
  }

  void add(const records::Record& record, const std::string& place) {
    try {
      if (match_.variant == nullptr) {
        match_ = record;
        first_place_ = place;
        if (!record.tag(tag::sprt).empty()) standings_ = Standings(read_sprt(record.tag(tag::sprt)));
      }
      if (const auto found = difference(record, match_)) {
        throw InputError(Message("report.other_match", first_place_, *found));
      }
      standings_.add(Outcome::of(record, *record.replay()));
    } catch (const InputError& error) {
      throw InputError(Message("list.colon", place, error.message()));
    }
  }

  records::Record match_;
  std::string first_place_;
  Standings standings_;
  bool is_whole_ = true;
};

void declare_report(cli::Flags& flags) {
  flags.add_operands("FILE...");
  flags.add_switch("json", "Write the results as JSON");
  records::add_read_flags(flags);
}

int run_report(const cli::Flags& flags) {
  if (flags.operands().empty()) throw cli::UsageError(Message("command.no_file"));
  const records::ReadOptions options = records::how_to_read(flags);
  Report report;
  for (const std::string& path : flags.operands()) report.read(path, options);
  return report.print(flags.has("json"));
}

const cli::Registration report_command({"report", "Give the statistics of a match from its files", declare_report,
                                        run_report});

}  // namespace
}  // namespace gambeta::selfplay
