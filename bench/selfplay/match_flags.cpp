#include "bench/selfplay/match_flags.hpp"

#include <fmt/format.h>

#include <limits>

#include "bench/report/identity.hpp"
#include "bench/report/outcome.hpp"
#include "engine/frontends/cli/game_flags.hpp"
#include "variants/board/input_error.hpp"

namespace gambeta::selfplay {
namespace {

constexpr std::int64_t usual_games = 100;
constexpr std::uint64_t usual_nodes = 10'000;
constexpr int usual_random_plies = 8;
constexpr int most_random_plies = 200;
constexpr std::int64_t longest_margin = 3'600'000;

/// What `read` makes of a flag's value. Its complaint becomes one about that flag.
template <class Read>
auto read_value(std::string_view flag, const std::string& value, const Read& read) {
  try {
    return read(value);
  } catch (const InputError& error) {
    throw cli::UsageError(Message("command.bad_flag", flag, error.message()));
  }
}

template <class Read>
auto read_flag(const cli::Flags& flags, std::string_view flag, const Read& read) {
  return flags.has(flag) ? std::optional(read_value(flag, flags.text(flag), read)) : std::nullopt;
}

Milliseconds read_span(std::string_view text) {
  const Milliseconds time = read_seconds(text);
  if (time.count() == 0) throw InputError(Message("selfplay.no_time"));
  return time;
}

Options read_match_options(const cli::Flags& flags) {
  Options options = cli::read_options(flags);
  if (!flags.has("playing-time")) return options;
  // The time takes the place of the other limits, unless those are asked for too.
  Options unlimited;
  unlimited.lift_length_limits();
  return cli::read_options(flags, unlimited);
}

/// The engine options that -o gives to both sides.
OptionValues common_options(const cli::Flags& flags, const Variant& variant) {
  OptionValues common;
  Options options;
  for (const std::string& assignment : flags.texts("option")) {
    const OptionSpec& spec = find_option(assignment.substr(0, assignment.find('=')));
    if (spec.name == option::variant || spec.name == option::variant_path) continue;
    options.assign(assignment);
    if (is_rule_option(spec.name)) {
      if (std::ranges::find(variant.rule_options, spec.name, &OptionSpec::name) != variant.rule_options.end()) continue;
      throw cli::UsageError(Message("selfplay.no_rule", spec.name, variant.name));
    }
    if (spec.type != OptionSpec::Type::button) common[spec.name] = options.text(spec.name);
  }
  return common;
}

std::array<Side, 2> read_sides(const cli::Flags& flags, const Variant& variant) {
  std::vector<std::string> texts = flags.texts("engine");
  if (texts.size() > 2) throw cli::UsageError(Message("selfplay.three_sides"));
  texts.resize(2);
  Allowance usual{cli::read_limits(flags), read_flag(flags, "tc", TimeControl::read)};
  if (usual.empty()) usual.each_move.nodes = usual_nodes;
  const OptionValues common = common_options(flags, variant);
  const auto read = [&](std::string_view text) { return Side::read(text, common, usual); };
  return {read_value("engine", texts[0], read), read_value("engine", texts[1], read)};
}

Openings read_openings(const cli::Flags& flags, const Warn& warn) {
  const auto seed = flags.number("seed", 0, std::numeric_limits<std::int64_t>::max()).value_or(0);
  const auto plies = flags.number("random-plies", 0, most_random_plies);
  std::unique_ptr<AnyGame> start = cli::read_game(flags, read_match_options(flags));
  std::vector<BookLine> book =
      flags.has("book")
          ? read_opening_lines(flags.text("book"), *start, flags.number("book-plies", 1, max_game_plies), warn)
          : std::vector<BookLine>{};
  const int random_plies = static_cast<int>(plies.value_or(book.empty() ? usual_random_plies : 0));
  return {std::move(start), std::move(book), random_plies, static_cast<std::uint64_t>(seed)};
}

}  // namespace

void add_match_flags(cli::Flags& flags) {
  cli::add_option_flags(flags);
  cli::add_fen_flag(flags);
  flags.add_value("games", "N", fmt::format("Games in the match (default: {}, or until --sprt decides)", usual_games));
  flags.add_value("engine", "SIDE",
                  "One side, so given up to twice: 'random', or any of \"name=NAME cmd=PROGRAM arg=WORD "
                  "option.NAME=VALUE tc=TC movetime=MS nodes=N depth=N\". Without cmd it is this engine");
  flags.add_value("tc", "TC", "The clock, as [MOVES/]SECONDS[+INCREMENT]");
  cli::add_limit_flags(flags);
  flags.add_value("playing-time", "SECONDS", "End each football match after this much play, such as 90:00");
  flags.add_value("seed", "N", "Chooses the openings", "1");
  flags.add_value("book", "FILE", "Take the openings from a book, or an EPD or PGN file");
  flags.add_value("book-plies", "N",
                  fmt::format("Cut each to this many plies (default: {} for a whole game)", usual_book_plies));
  flags.add_value("random-plies", "N",
                  fmt::format("Random moves in each opening (default: {}, or 0 with --book)", usual_random_plies));
  flags.add_value("sprt", "TEST", "Stop once a test like \"elo0=0 elo1=5 alpha=0.05 beta=0.05\" decides");
  flags.add_value("resign", "RULE", "Adjudicate wins, by a rule like \"movecount=3 score=600\"");
  flags.add_value("draw", "RULE", "Adjudicate draws, by a rule like \"movenumber=40 movecount=8 score=10\"");
  flags.add_value("max-moves", "N", "End each game after this many moves a side");
  flags.add_value("time-margin", "MS", "How far a clock may run over", "0");
  flags.add_value("timeout", "SECONDS", "How long a program may take to answer where no clock runs", "60");
  flags.add_value("shard", "I/N", "Play only the Ith of N shares of the match");
}

Plan read_plan(const cli::Flags& flags, const Warn& warn) {
  Plan plan{read_openings(flags, warn)};
  const AnyGame& start = plan.openings.start();
  if (!start.variant().definition.empty()) plan.variant_path = read_match_options(flags).text(option::variant_path);
  plan.sides = read_sides(flags, start.variant());
  plan.sprt = read_flag(flags, "sprt", read_sprt);
  plan.games = flags.number("games", 1, max_games).value_or(plan.sprt ? max_games : usual_games);
  plan.shard = read_flag(flags, "shard", Shard::read).value_or(Shard{});
  plan.adjudication = {read_flag(flags, "resign", [](std::string_view text) { return usual_resign_rule.with(text); }),
                       read_flag(flags, "draw", [](std::string_view text) { return usual_draw_rule.with(text); }),
                       flags.number("max-moves", 1, max_game_plies)};
  plan.playing_time = read_flag(flags, "playing-time", read_span);
  plan.time_margin = Milliseconds(flags.number("time-margin", 0, longest_margin).value_or(0));
  plan.timeout = read_value("timeout", flags.text("timeout"), read_span);
  if (plan.playing_time && !start.variant().has_playing_time()) {
    throw cli::UsageError(Message("selfplay.no_playing_time", start.variant().name));
  }
  if (plan.sprt && plan.shard.count > 1) {
    throw cli::UsageError(Message("selfplay.sprt_shard"));
  }
  return plan;
}

}  // namespace gambeta::selfplay
