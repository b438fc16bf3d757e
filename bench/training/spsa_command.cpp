#include <mutex>

#include "bench/training/games.hpp"
#include "bench/training/playing.hpp"
#include "bench/training/spsa.hpp"
#include "engine/frontends/cli/command.hpp"
#include "engine/frontends/cli/game_flags.hpp"
#include "engine/frontends/cli/output.hpp"
#include "variants/games.hpp"
#include "variants/registry.hpp"

namespace gambeta::training::spsa {
namespace {

void declare(cli::Flags& flags) {
  cli::add_option_flags(flags, "bulldog");
  flags.add_value("games", "N", "How many games to play", "20000");
  flags.add_value("nodes", "N", "Search this many nodes a move", "20000");
  flags.add_value("seed", "N", "Chooses the openings and the nudges", "1");
  flags.add_value("concurrency", "N", "Games at once", "1");
}

int run(const cli::Flags& flags) {
  const auto number = [&](std::string_view name, std::int64_t min) {
    return flags.number(name, min, 1'000'000'000).value_or(0);
  };
  const Options options = cli::read_options(flags);
  const std::unique_ptr<AnyGame> model = new_game(options.variant(), {}, options.values());
  const Conditions conditions{.limits = {.nodes = number("nodes", 1), .in_game = true}};
  const std::int64_t pairs = number("games", 2) / 2;
  const std::int64_t seed = number("seed", 0);
  const auto threads = static_cast<int>(flags.number("concurrency", 1, 1024).value_or(1));

  SearchStyle start;
  visit_game(*model, [&]<class G>(const GameOf<G>&) { start = G::style.with(options.search_settings().constants); });
  Spsa tuner(start, pairs);

  std::mutex mutex;
  std::int64_t next = 0;
  search::Control& control = cli::interruption();
  on_threads(threads, control, [&](int /*thread*/) {
    std::array<search::Searcher, 2> searchers;
    std::array settings{options.search_settings(), options.search_settings()};
    const Player raised{searchers[0], settings[0]};
    const Player lowered{searchers[1], settings[1]};
    for (std::unique_lock lock(mutex); next < pairs && !control.stop;) {
      const std::int64_t pair = next++;
      Random random(Random(seed).next() + pair);
      const Spsa::Signs signs = tuner.draw_signs(random);
      settings[0].constants = tuner.constants(signs, 1);
      settings[1].constants = tuner.constants(signs, -1);
      const std::uint64_t opening = random.next();
      lock.unlock();
      const float points =
          points_for(Color::white, play_game(*model, {{&raised, &lowered}}, conditions, opening, control).result) +
          points_for(Color::black, play_game(*model, {{&lowered, &raised}}, conditions, opening, control).result);
      lock.lock();
      if (control.stop) return;
      tuner.learn(pair, signs, points);
      if ((pair + 1) % 50 == 0)
        cli::print_progress(fmt::format("{} of {} games: {}\n", 2 * pair + 2, 2 * pairs, tuner.constants()));
    }
  });
  cli::print(tuner.constants() + '\n');
  return cli::interrupted() ? cli::exit_interrupted : cli::exit_success;
}

const cli::Registration registration({"spsa", "Tune the search's constants by self-play", declare, run});

}  // namespace
}  // namespace gambeta::training::spsa
