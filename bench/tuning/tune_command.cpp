#include <fmt/format.h>

#include <algorithm>

#include "bench/tuning/fit.hpp"
#include "bench/tuning/sampling.hpp"
#include "engine/frontends/cli/command.hpp"
#include "engine/frontends/cli/output.hpp"
#include "engine/records/reader.hpp"
#include "variants/board/input_error.hpp"
#include "variants/board/text.hpp"

namespace gambeta::tuning {
namespace {

/// Every tenth game is kept from the fit, to show whether what was learnt carries over.
constexpr int games_for_each_held_out = 10;

struct Games {
  const Variant* variant = nullptr;
  int count = 0;
  Samples training;
  Samples held_out;
};

void declare(cli::Flags& flags) {
  flags.add_operands("FILE...");
  flags.add_value("score-share", "PERCENT", "How much of the target is the search's score, not the game's result",
                  "50");
  flags.add_value("spread", "CP", "How far a weight is expected to move, in centipawns", "15");
  flags.add_value("epochs", "N", "Passes over the positions", "20");
  flags.add_value("only", "GROUP", "Fit this group alone, from zero, with every other weight at zero");
}

Games read_games(const std::vector<std::string>& paths) {
  Games games;
  for (const std::string& path : paths) {
    records::GameReader reader(path, {});
    while (const std::optional<records::ReadGame> game = reader.next()) {
      if (!game->ok()) throw InputError(*game->fault);
      const records::Record& record = game->record;
      if (games.variant != nullptr && games.variant != record.variant) {
        throw InputError(
            Message("tune.other_variant", path, game->first_line, record.variant->name, games.variant->name));
      }
      games.variant = record.variant;
      if (record.result == Result::undecided) continue;
      sample_game(record, ++games.count % games_for_each_held_out == 0 ? games.held_out : games.training);
    }
  }
  if (games.training.all().empty() || games.held_out.all().empty()) {
    throw InputError(Message("tune.few_games", games_for_each_held_out));
  }
  return games;
}

/// The groups, with all but the named one fixed.
std::vector<WeightGroup> freeing_only(std::string_view name, std::span<const WeightGroup> groups) {
  if (std::none_of(groups.begin(), groups.end(), [&](const WeightGroup& group) { return group.name == name; })) {
    throw InputError(Message("tune.unknown_group", quote(name)));
  }
  std::vector<WeightGroup> changed(groups.begin(), groups.end());
  for (WeightGroup& group : changed) group.use = group.name == name ? group.use : WeightGroup::Use::fixed;
  return changed;
}

int run(const cli::Flags& flags) {
  if (flags.operands().empty()) throw cli::UsageError(Message("tune.no_file"));
  const auto number = [&](std::string_view name, int min, int max) { return flags.number(name, min, max).value_or(0); };
  const Schedule schedule{.epochs = static_cast<int>(number("epochs", 1, 10'000)),
                          .spread = static_cast<float>(number("spread", 1, 10'000))};
  const float score_share = static_cast<float>(number("score-share", 0, 100)) / 100;

  const Games games = read_games(flags.operands());
  Weights start = games.variant->weights;
  const Target target{.scale = fit_scale(games.training, start), .score_share = score_share};
  std::vector<WeightGroup> groups;
  if (flags.has("only")) {
    groups = freeing_only(flags.text("only"), start.groups);
    start = Weights::read(groups, "");
  }
  cli::print_progress(fmt::format("{} games of {}, {} positions to fit and {} held out; scale {} centipawns\n",
                                  games.count, games.variant->name, games.training.all().size(),
                                  games.held_out.all().size(), target.scale));

  Weights fitted = fit(games.training, start, target, schedule);
  cli::print_progress(fmt::format("Mean squared error: fitted {:.6f} -> {:.6f}, held out {:.6f} -> {:.6f}\n",
                                  loss(games.training, start, target), loss(games.training, fitted, target),
                                  loss(games.held_out, start, target), loss(games.held_out, fitted, target)));
  std::erase_if(groups, [&](const WeightGroup& group) { return group.name != flags.text("only"); });
  if (flags.has("only")) fitted.groups = groups;
  cli::print(fitted.write());
  return cli::exit_success;
}

const cli::Registration registration({"tune", "Fit the evaluation's weights to self-play games", declare, run});

}  // namespace
}  // namespace gambeta::tuning
