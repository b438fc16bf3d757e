#include "bench/statistics/sprt.hpp"

#include <cmath>

namespace gambeta::statistics {
namespace {

/// How much log-likelihood the observed frequencies f lose when the mean must be `mean`. The likeliest such
/// distribution is f[i] / (1 + t * (score[i] - mean)), where the Lagrange multiplier t maximises the sum that is
/// returned. That sum is concave in t, and t's range keeps every divisor positive, so scores not yet seen need no
/// special care.
double misfit(const Pentanomial& pairs, double mean) {
  const auto sum_of = [&](const auto& term) {
    double sum = 0;
    for (std::size_t bin = 0; bin < pairs.size(); ++bin) {
      if (pairs[bin] > 0) sum += static_cast<double>(pairs[bin]) * term(static_cast<double>(bin) / 4 - mean);
    }
    return sum;
  };
  constexpr int halvings = 40;
  double low = -1 / (1 - mean);
  double high = 1 / mean;
  for (int step = 0; step < halvings; ++step) {
    const double middle = (low + high) / 2;
    const double slope = sum_of([&](double gap) { return gap / (1 + middle * gap); });
    (slope > 0 ? low : high) = middle;
  }
  return sum_of([&](double gap) { return std::log1p((low + high) / 2 * gap); });
}

}  // namespace

double Sprt::lower_bound() const { return std::log(beta / (1 - alpha)); }
double Sprt::upper_bound() const { return std::log((1 - beta) / alpha); }

double Sprt::llr(const Pentanomial& pairs) const {
  return misfit(pairs, score_at(elo0)) - misfit(pairs, score_at(elo1));
}

Verdict Sprt::verdict(const Pentanomial& pairs) const {
  const double ratio = llr(pairs);
  if (ratio >= upper_bound()) return Verdict::h1;
  return ratio <= lower_bound() ? Verdict::h0 : Verdict::open;
}

}  // namespace gambeta::statistics
