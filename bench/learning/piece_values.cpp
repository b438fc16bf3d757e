#include "bench/learning/piece_values.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "bench/study/odds_starts.hpp"

namespace gambeta::learning {

Weights learn_piece_values(const AnyGame& start, const Options& options, const study::Budget& budget,
                           search::Control& control, const std::function<void(const std::string&)>& tell) {
  constexpr std::uint64_t nodes = 500;
  const Variant& variant = start.variant();
  Weights weights = variant.weights;
  const selfplay::Plan plan = study::plan_games(start, options, {.nodes = nodes}, 1);
  const study::OddsStarts starts(start);
  if (starts.kinds().empty() || !variant.add_worth || !study::has_openings(plan)) return weights;

  const study::Evidence evidence = study::gather_evidence(plan, budget, control, [](const study::Evidence&) {});
  const std::vector<double> guess = starts.first_guess();
  const study::ValueFit fit = study::fit_values(evidence.odds_games, guess, 1);
  // Results give log-odds. The middle ratio of result to guess turns them into the evaluation's units.
  std::vector<double> ratios;
  for (std::size_t kind = 0; kind < starts.kinds().size(); ++kind)
    ratios.push_back(guess[kind] == 0 ? 1 : fit.weights[kind] / guess[kind]);
  std::ranges::sort(ratios);
  const double ratio = std::clamp(ratios[ratios.size() / 2], 0.25, 4.0);

  std::string line = fmt::format("Piece values from {} games at odds:", evidence.odds_games.size());
  for (std::size_t kind = 0; kind < starts.kinds().size(); ++kind) {
    const PieceKind& piece = *starts.kinds()[kind];
    const double gap = fit.weights[kind] - ratio * guess[kind];
    // Within one standard error, the guess stands.
    const double shown = std::copysign(std::max(0.0, std::abs(gap) - fit.weight(kind).margin / study::z95), gap);
    variant.add_worth(weights, piece.letter, static_cast<int>(std::lround(shown / ratio * weights.odds.spread)));
    line += fmt::format("{} {} {}", kind == 0 ? "" : ",", piece.name,
                        variant.inputs.worth({.piece = piece.letter}, weights));
  }
  tell(line + '\n');
  return weights;
}

}  // namespace gambeta::learning
