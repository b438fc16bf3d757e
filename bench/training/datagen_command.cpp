#include <filesystem>

#include "bench/training/datagen.hpp"
#include "engine/frontends/cli/command.hpp"
#include "engine/frontends/cli/game_flags.hpp"
#include "engine/frontends/cli/output.hpp"
#include "variants/board/text.hpp"

namespace gambeta::training::datagen {
namespace {

void declare(cli::Flags& flags) {
  flags.add_operands("FILE");
  cli::add_option_flags(flags, "bulldog");
  cli::add_fen_flag(flags);
  flags.add_value("games", "N", "How many games to have in all", "10000");
  flags.add_value("nodes", "N", "Search this many nodes a move", "1000");
  flags.add_value("seed", "N", "Chooses the openings; give each round of training a new one", "1");
  flags.add_value("random-plies", "N", "Open with this many random plies, or one more; by default 8, in football 2");
  flags.add_value("noise", "PERCENT", "Play this share of turns at random; by default 0, in football 3");
  flags.add_value("uneven", "PERCENT", "Handicap one side in this share of games; by default 0, in football 75");
  flags.add_value("concurrency", "N", "Games at once", "1");
  flags.add_value("shard", "I/N", "Play every Nth game, starting with the Ith", "1/1");
}

/// The options that decide how the games are played.
std::string player_text(const Options& options) {
  selfplay::Side side = selfplay::Side::own(options, {});
  for (const std::string_view unused : {option::hash, option::threads, option::table_path})
    side.options.erase(std::string(unused));
  return side.options.empty() ? "" : ' ' + side.settings_text();
}

int run(const cli::Flags& flags) {
  if (flags.operands().empty()) throw cli::UsageError(Message("training.name_a_file"));
  const auto number = [&](std::string_view name, std::int64_t min, std::int64_t max) {
    return flags.number(name, min, max).value_or(0);
  };
  const Options options = cli::read_options(flags);
  const std::unique_ptr<AnyGame> model = cli::read_game(flags, options);
  if (model->status().over()) throw InputError(Message("training.game_over"));
  Conditions conditions = usual_conditions(model->variant(), number("nodes", 1, 1'000'000'000));
  for (const auto& [flag, value] : {std::pair("random-plies", &conditions.random_plies),
                                    std::pair("noise", &conditions.noise), std::pair("uneven", &conditions.uneven)}) {
    *value = static_cast<int>(flags.number(flag, 0, 100).value_or(*value));
  }
  Batch batch{.path = flags.operands().front(),
              .description = {},
              .settings = options.search_settings(),
              .conditions = conditions,
              .games = number("games", 1, most_games),
              .seed = static_cast<std::uint64_t>(number("seed", 0, std::numeric_limits<std::int32_t>::max())),
              .shard = selfplay::Shard::read(flags.text("shard")),
              .threads = static_cast<int>(number("concurrency", 1, 1024))};
  batch.settings.threads = 1;
  batch.description = fmt::format("--nodes {} --seed {} --random-plies {} --noise {} --shard {}/{} --fen '{}'{}",
                                  *conditions.limits.nodes, batch.seed, conditions.random_plies, conditions.noise,
                                  batch.shard.number, batch.shard.count, model->first_fen(), player_text(options));
  if (conditions.uneven > 0) batch.description += fmt::format(" --uneven {}", conditions.uneven);
  // Refused before the file is made.
  const Evaluation evaluation(model->variant(), batch.settings.evaluation);

  const auto progress = [&](const Stock& stock) {
    return fmt::format("{} games in {}; {} new positions\n", stock.games, batch.path, stock.new_positions);
  };
  auto shown = search::Clock::now();
  cli::print(progress(generate_games(*model, batch, cli::interruption(), cli::warn, [&](const Stock& stock) {
    if (search::Clock::now() - shown < std::chrono::seconds(5)) return true;
    shown = search::Clock::now();
    cli::print_progress(progress(stock));
    return true;
  })));
  return cli::interrupted() ? cli::exit_interrupted : cli::exit_success;
}

const cli::Registration registration({"datagen", "Play training games into a compact file", declare, run});

}  // namespace
}  // namespace gambeta::training::datagen
