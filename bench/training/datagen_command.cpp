#include <filesystem>
#include <mutex>

#include "bench/selfplay/plan.hpp"
#include "bench/training/playing.hpp"
#include "engine/frontends/cli/command.hpp"
#include "engine/frontends/cli/game_flags.hpp"
#include "engine/frontends/cli/output.hpp"
#include "engine/system/append_file.hpp"
#include "variants/board/bytes.hpp"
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
  flags.add_value("random-plies", "N", "Open with this many random plies, or one more", "8");
  flags.add_value("noise", "PERCENT",
                  "Play this share of turns at random; by default 8 where turns have kicks, else 0");
  flags.add_value("concurrency", "N", "Games at once", "1");
  flags.add_value("shard", "I/N", "Play every Nth game, starting with the Ith", "1/1");
}

/// The numbers of the games that the file has. Drops only what follows the last sound one.
std::vector<bool> resume(const std::string& path, system::AppendFile& file, const AnyGame& model,
                         const std::string& settings) {
  std::vector<bool> played;
  const std::string header = file_header(model, settings);
  if (file.size() == 0) {
    file.append(header);
    return played;
  }
  GameFileReader reader(path, cli::warn);
  if (file_header(reader.model(), reader.settings()) != header) {
    throw InputError(Message("training.other_settings", path, reader.model().variant().name, reader.settings()));
  }
  while (const std::optional<TrainingGame> game = reader.next()) {
    if (played.size() <= game->number) played.resize(game->number + 1);
    played[game->number] = true;
  }
  file.truncate(reader.whole_bytes());
  return played;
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
  const Conditions conditions{
      .limits = {.nodes = number("nodes", 1, 1'000'000'000)},
      .random_plies = static_cast<int>(number("random-plies", 0, 100)),
      .noise = static_cast<int>(flags.number("noise", 0, 100).value_or(model->variant().kicks_a_turn > 0 ? 8 : 0))};
  const std::int64_t games = number("games", 1, most_games);
  const std::int64_t seed = number("seed", 0, std::numeric_limits<std::int32_t>::max());
  const auto threads = static_cast<int>(number("concurrency", 1, 1024));
  const selfplay::Shard shard = selfplay::Shard::read(flags.text("shard"));
  search::Settings settings = options.search_settings();
  settings.threads = 1;
  const Evaluation evaluation(model->variant(), settings.evaluation);

  const std::string& path = flags.operands().front();
  system::AppendFile file(path);
  const std::vector<bool> played =
      resume(path, file, *model,
             fmt::format("--nodes {} --seed {} --random-plies {} --noise {} --shard {}/{} --fen '{}'{}",
                         *conditions.limits.nodes, seed, conditions.random_plies, conditions.noise, shard.number,
                         shard.count, model->first_fen(), player_text(options)));

  std::mutex mutex;
  std::atomic<std::int64_t> next = shard.number - 1;
  std::int64_t done = std::ranges::count(played, true);
  std::int64_t positions = 0;
  auto shown = search::Clock::now();
  const auto progress = [&] { return fmt::format("{} games in {}; {} new positions\n", done, path, positions); };
  search::Control& control = cli::interruption();
  on_threads(threads, control, [&](int /*thread*/) {
    search::Searcher searcher;
    searcher.set_hash(static_cast<int>(std::clamp<std::uint64_t>(*conditions.limits.nodes / 2000, 1, 256)));
    const Player player{searcher, settings};
    for (std::int64_t game = 0; (game = next.fetch_add(shard.count)) < games && !control.stop;) {
      if (game < std::ssize(played) && played[game]) continue;
      TrainingGame record =
          play_game(*model, {{&player, &player}}, conditions, Random(seed).next() + Random(game).next(), control);
      record.number = static_cast<std::uint32_t>(game);
      if (control.stop) return;
      const std::lock_guard lock(mutex);
      file.append(record.write());
      ++done;
      positions += std::ssize(record.moves);
      if (search::Clock::now() - shown < std::chrono::seconds(5)) continue;
      shown = search::Clock::now();
      file.sync();
      cli::print_progress(progress());
    }
  });
  file.sync();
  cli::print(progress());
  return cli::interrupted() ? cli::exit_interrupted : cli::exit_success;
}

const cli::Registration registration({"datagen", "Play training games into a compact file", declare, run});

}  // namespace
}  // namespace gambeta::training::datagen
