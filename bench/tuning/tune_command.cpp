#include <fmt/format.h>

#include <algorithm>

#include "bench/tuning/fit.hpp"
#include "bench/tuning/games.hpp"
#include "bench/tuning/ordering_fit.hpp"
#include "engine/frontends/cli/command.hpp"
#include "engine/frontends/cli/output.hpp"
#include "variants/board/input_error.hpp"
#include "variants/board/text.hpp"

namespace gambeta::tuning {
namespace {

void declare(cli::Flags& flags) {
  flags.add_operands("FILE...");
  flags.add_value("score-share", "PERCENT", "How much of the target is the search's score, not the game's result",
                  "50");
  flags.add_value("lambda", "PERCENT", "How much of each score gives way to those that follow it in the game", "0");
  flags.add_value("spread", "CP", "How far a weight is expected to move, in centipawns", "15");
  flags.add_value("epochs", "N", "Passes over the positions", "20");
  flags.add_value("only", "GROUP", "Fit this group alone, from zero, with every other weight at zero");
  flags.add_switch("ordering", "Fit the order in which football's turns are searched, instead of the evaluation");
}

/// The groups, with all but the named one fixed.
std::vector<WeightGroup> freeing_only(std::string_view name, std::span<const WeightGroup> groups) {
  if (std::none_of(groups.begin(), groups.end(), [&](const WeightGroup& group) { return group.name == name; })) {
    throw InputError(Message("training.no_such_group", quote(name)));
  }
  std::vector<WeightGroup> changed(groups.begin(), groups.end());
  for (WeightGroup& group : changed) group.use = group.name == name ? group.use : WeightGroup::Use::fixed;
  return changed;
}

int tune_ordering(const std::vector<std::string>& paths) {
  const OrderingFit fitted = fit_ordering(paths, cli::warn);
  cli::print_progress(fmt::format("Mean log likelihood of the chosen turns: {:.3f}, against {:.3f} for a blind guess\n",
                                  fitted.likelihood, fitted.blind_likelihood));
  cli::print(fitted.weights.write_groups());
  return cli::exit_success;
}

int run(const cli::Flags& flags) {
  if (flags.operands().empty()) throw cli::UsageError(Message("training.name_files"));
  if (flags.has("ordering")) return tune_ordering(flags.operands());
  const auto number = [&](std::string_view name, int min, int max) { return flags.number(name, min, max).value_or(0); };
  const Schedule schedule{.epochs = static_cast<int>(number("epochs", 1, 10'000)),
                          .spread = static_cast<float>(number("spread", 1, 10'000))};
  const float score_share = static_cast<float>(number("score-share", 0, 100)) / 100;

  const Games games = read_games(flags.operands(), static_cast<float>(number("lambda", 0, 99)) / 100, cli::warn);
  Weights start = games.variant->weights;
  const Aim aim{.scale = fit_scale(games.training, start), .score_share = score_share};
  std::vector<WeightGroup> groups;
  if (flags.has("only")) {
    groups = freeing_only(flags.text("only"), start.groups);
    start = Weights::read(groups, "");
  }
  cli::print_progress(fmt::format("{} games of {}, {} positions to fit and {} held out; scale {} centipawns\n",
                                  games.count, games.variant->name, games.training.all().size(),
                                  games.held_out.all().size(), aim.scale));

  Weights fitted = fit(games.training, start, aim, schedule);
  cli::print_progress(fmt::format("Mean squared error: fitted {:.6f} -> {:.6f}, held out {:.6f} -> {:.6f}\n",
                                  loss(games.training, start, aim), loss(games.training, fitted, aim),
                                  loss(games.held_out, start, aim), loss(games.held_out, fitted, aim)));
  std::erase_if(groups, [&](const WeightGroup& group) { return group.name != flags.text("only"); });
  if (flags.has("only")) fitted.groups = groups;
  fitted.odds = fit_odds(games.training);
  cli::print(flags.has("only") ? fitted.write_groups() : write_weights_file(*games.variant, fitted));
  return cli::exit_success;
}

const cli::Registration registration({"tune", "Fit the evaluation's weights to self-play games", declare, run});

}  // namespace
}  // namespace gambeta::tuning
