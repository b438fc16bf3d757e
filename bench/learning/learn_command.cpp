#include <fmt/format.h>

#include <algorithm>
#include <thread>

#include "bench/learning/learner.hpp"
#include "engine/core/files.hpp"
#include "engine/core/time_control.hpp"
#include "engine/frontends/cli/command.hpp"
#include "engine/frontends/cli/game_flags.hpp"
#include "engine/frontends/cli/output.hpp"
#include "variants/board/input_error.hpp"

namespace gambeta::learning {
namespace {

void declare(cli::Flags& flags) {
  flags.add_operands("FILE...");
  cli::add_option_flags(flags);
  flags.add_value("minutes", "N", "How long to learn, such as 30 or 0.5", "30");
  flags.add_value("output", "FILE", "Write the network here (default: NAME.network beside the variant file)");
  flags.add_value("concurrency", "N", "Games to play at once (default: one for each processor)");
}

search::Clock::time_point read_deadline(const cli::Flags& flags) {
  try {
    return search::Clock::now() + 60 * read_seconds(flags.text("minutes"));
  } catch (const InputError&) {
    throw cli::UsageError(Message("command.bad_flag", "minutes", Message("learn.minutes")));
  }
}

int run(const cli::Flags& flags) {
  const search::Clock::time_point deadline = read_deadline(flags);
  Options small_table;
  small_table.set(option::hash, "1");
  const Options options = cli::read_options(flags, small_table);
  const Variant& variant = options.variant();
  const std::unique_ptr<AnyGame> start = new_game(variant, {}, options.values());
  if (start->status().over()) throw InputError(Message("training.game_over"));

  const bool is_from_file = !variant.definition.empty();
  const std::string beside = network_beside(is_from_file ? options.text(option::variant_path) : "", variant);
  const Lesson lesson{
      .start = *start,
      .options = options,
      .output = flags.has("output") ? flags.text("output") : beside,
      .more_games = flags.operands(),
      .deadline = deadline,
      .threads = static_cast<int>(
          flags.number("concurrency", 1, 1024).value_or(std::max(1U, std::thread::hardware_concurrency())))};
  check_output(lesson.output, network::magic, lesson.more_games);
  // A wrong file is refused now, not after the first round.
  for (const std::string& path : lesson.more_games) {
    if (!is_same_game(training::GameFileReader(path, cli::warn).model().variant(), variant)) {
      throw InputError(Message("list.colon", path, Message("training.other_definition")));
    }
  }

  const Outcome outcome =
      learn(lesson, cli::interruption(), cli::warn, [](const std::string& line) { cli::print_progress(line); });
  if (!std::filesystem::exists(as_path(lesson.output))) {
    cli::print("No network has beaten the game's own yet. Run it again to go on.\n");
  } else {
    cli::print(fmt::format(
        "{} has gained {:+.0f} Elo in {} round{}. {}\n", lesson.output, outcome.elo, outcome.rounds,
        outcome.rounds == 1 ? "" : "s",
        is_from_file && lesson.output == beside ? "The game uses it from now on." : "Give it as EvalFile to use it."));
  }
  return cli::interrupted() ? cli::exit_interrupted : cli::exit_success;
}

const cli::Registration registration({"learn", "Make the engine good at a game, by self-play", declare, run});

}  // namespace
}  // namespace gambeta::learning
