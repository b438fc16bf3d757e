#include "bench/statistics/elo.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <numbers>

namespace gambeta::statistics {

std::optional<double> Score::margin() const {
  constexpr double normal_quantile = 1.959963984540054;
  return error ? std::optional(*error * normal_quantile) : std::nullopt;
}

std::optional<Score> score_of(std::span<const std::int64_t> counts) {
  const auto sum_of = [&](const auto& term) {
    double sum = 0;
    for (std::size_t bin = 0; bin < counts.size(); ++bin) {
      sum += static_cast<double>(counts[bin]) * term(static_cast<double>(bin) / static_cast<double>(counts.size() - 1));
    }
    return sum;
  };
  const double samples = sum_of([](double) { return 1.0; });
  if (samples == 0) return std::nullopt;
  const double mean = sum_of([](double score) { return score; }) / samples;
  const double squares = sum_of([&](double score) { return (score - mean) * (score - mean); });
  return Score{mean, std::llround(samples), squares > 0 ? std::optional(std::sqrt(squares) / samples) : std::nullopt};
}

double elo_of(double score) {
  constexpr double infinity = std::numeric_limits<double>::infinity();
  if (score <= 0) return -infinity;
  return score >= 1 ? infinity : 400 * std::log10(score / (1 - score));
}

double score_at(double elo) { return 1 / (1 + std::pow(10.0, -elo / 400)); }

Elo estimate_elo(const Score& score) {
  Elo elo{elo_of(score.mean)};
  if (const std::optional<double> margin = score.margin(); margin && score.error) {
    elo.confidence = {elo_of(score.mean - *margin), elo_of(score.mean + *margin),
                      std::erfc((0.5 - score.mean) / *score.error / std::numbers::sqrt2) / 2};
  }
  return elo;
}

}  // namespace gambeta::statistics
