#pragma once

#include <cstdint>

#include "bench/statistics/elo.hpp"

namespace gambeta::statistics {

enum class Verdict : std::uint8_t { open, h0, h1 };

/// The generalised sequential probability ratio test of H0, "the Elo difference is `elo0`", against H1, "it is `elo1`".
struct Sprt {
  double elo0 = 0;
  double elo1 = 5;
  double alpha = 0.05;  ///< The chance of accepting H1 when H0 holds.
  double beta = 0.05;   ///< The chance of accepting H0 when H1 holds.

  double lower_bound() const;
  double upper_bound() const;
  /// The log-likelihood ratio of the likeliest distributions of pairs that have each hypothesis's mean.
  double llr(const Pentanomial& pairs) const;
  Verdict verdict(const Pentanomial& pairs) const;
};

}  // namespace gambeta::statistics
