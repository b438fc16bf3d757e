#include "bench/study/findings.hpp"

#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>
#include <map>
#include <numbers>

namespace gambeta::study {
namespace {

using selfplay::Outcome;

/// With fewer games for each figure, the intervals would be too sure of themselves.
constexpr std::size_t fewest_games = 20;

std::string row(std::string_view label, const std::string& text) { return fmt::format("{:<9}{}\n", label, text); }

/// Wilson's interval, which stays honest near 0 and 1. Draws make results vary less than tosses of a coin, and so count
/// as more games.
std::string share_text(double share, double games) {
  const double pull = z95 * z95 / games;
  const double middle = (share + pull / 2) / (1 + pull);
  const double half = std::sqrt(pull * (share * (1 - share) + pull / 4)) / (1 + pull);
  return fmt::format("{:.1f}% ({:.1f} to {:.1f})", 100 * share, 100 * std::max(0.0, middle - half),
                     100 * (middle + half));
}

struct Spread {
  template <class Measure>
  Spread(const std::vector<Outcome>& games, const Measure& measure) : count(static_cast<double>(games.size())) {
    for (const Outcome& game : games) mean += static_cast<double>(measure(game)) / count;
    for (const Outcome& game : games) variance += std::pow(static_cast<double>(measure(game)) - mean, 2) / (count - 1);
  }

  double margin() const { return z95 * std::sqrt(variance / count); }

  double count;
  double mean = 0;
  double variance = 0;
};

std::string score_text(const std::vector<Outcome>& games) {
  const Spread points(games,
                      [](const Outcome& game) { return static_cast<double>(game.half_points(Color::white)) / 2; });
  const double share = std::clamp(points.mean, 0.0, 1.0);
  // One more decisive game is allowed for, so that a run of draws leaves some doubt.
  const double variance = points.variance + 0.25 / points.count;
  const auto count = [&](Result result) { return std::ranges::count(games, result, &Outcome::result); };
  return fmt::format("{}, from +{} ={} -{}",
                     share_text(share, points.count * std::max(1.0, share * (1 - share) / variance)),
                     count(Result::white_wins), count(Result::draw), count(Result::black_wins));
}

std::string endings_rows(const std::vector<Outcome>& games) {
  std::map<std::string, double> counts;
  for (const Outcome& game : games) ++counts[game.ending];
  std::vector<std::pair<std::string, double>> endings(counts.begin(), counts.end());
  std::ranges::stable_sort(endings, std::greater(), [](const auto& ending) { return ending.second; });
  const auto all = static_cast<double>(games.size());
  std::string text;
  for (const auto& [name, count] : endings)
    text += row(text.empty() ? "Endings" : "", fmt::format("{} {}", name, share_text(count / all, all)));
  return text;
}

}  // namespace

std::string start_text(const ForcedWin& forced) {
  const std::string moves = fmt::format("{} move{}", forced.moves, forced.moves == 1 ? "" : "s");
  if (!forced.winner) {
    return row("Start", forced.moves == 0 ? "no forced win was found" : "neither side can force a win within " + moves);
  }
  return row("Warning",
             fmt::format("the start position is a forced win: {} wins within {}{}", color_name(*forced.winner), moves,
                         forced.first_move.empty() ? "" : ", starting with " + forced.first_move));
}

std::string results_text(const std::vector<Outcome>& games) {
  const std::string heading = row("Games", fmt::format("{} from the start position", games.size()));
  if (games.size() < fewest_games) return heading + row("", "too few to judge it: give the study longer");
  const auto all = static_cast<double>(games.size());
  const Spread plies(games, [](const Outcome& game) { return game.plies; });
  std::string text = heading + row("White", score_text(games));
  text += row("Draws",
              share_text(static_cast<double>(std::ranges::count(games, Result::draw, &Outcome::result)) / all, all));
  text += row("Length", fmt::format("{:.0f} +/- {:.0f} plies on average", plies.mean, plies.margin()));
  if (games.front().goals) {
    const Spread goals(games, [](const Outcome& game) { return game.goals.value_or(0); });
    text += row("Goals", fmt::format("{:.2f} +/- {:.2f} a match", goals.mean, goals.margin()));
  }
  return text + endings_rows(games);
}

std::string values_text(const Variant& variant, const Evidence& evidence) {
  constexpr double elo_of_log_odds = 400 / std::numbers::ln10;
  // So wide that it only keeps the fit finite where a piece wins every game.
  constexpr double prior_deviation = 20;
  const std::vector<const PieceKind*>& kinds = evidence.kinds;
  if (kinds.empty()) return row("Pieces", "the start position has none to measure");
  std::string text = row("Games", fmt::format("{} from starts with unequal material", evidence.odds_games.size()));
  if (evidence.odds_games.size() < fewest_games * kinds.size())
    return text + row("", "too few to value the pieces: give the study longer");

  const ValueFit fit = fit_values(evidence.odds_games, std::vector<double>(kinds.size()), prior_deviation);
  std::size_t width = std::string_view("Piece").size();
  for (const PieceKind* kind : kinds) width = std::max(width, kind->name.size() + 2);
  text += fmt::format("{:<{}}  {:<18} {}\n", "Piece", width, fmt::format("Worth in {}s", kinds.front()->name), "Elo");
  for (std::size_t kind = 0; kind < kinds.size(); ++kind) {
    const std::optional<Estimate> worth = fit.ratio(kind, 0);
    const Estimate weight = fit.weight(kind);
    text += fmt::format("{} {:<{}}  {:<18} {:4.0f} +/- {:.0f}\n", kinds[kind]->letter, kinds[kind]->name, width - 2,
                        kind == 0 ? " 1"
                        : worth   ? fmt::format("{:4.1f} +/- {:.1f}", worth->value, worth->margin)
                                  : " unknown",
                        elo_of_log_odds * weight.value, elo_of_log_odds * weight.margin);
  }
  if (!fit.ratio(0, 0))
    text +=
        fmt::format("These games do not show that one more {} helps, so it cannot be the unit.\n", kinds.front()->name);
  for (const PieceKind& piece : variant.pieces) {
    if (!piece.is_royal && std::ranges::count(kinds, &piece) == 0)
      text += fmt::format("The {} is not in the start position. Give a --fen with it to measure it.\n", piece.name);
  }
  return text;
}

}  // namespace gambeta::study
