#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>

namespace gambeta::statistics {

/// How many pairs of games gave one side 0, 1/2, 1, 3/2 and 2 points.
using Pentanomial = std::array<std::int64_t, 5>;
/// Its losses, draws and wins.
using Trinomial = std::array<std::int64_t, 3>;

/// A share of the points, from 0 to 1.
struct Score {
  double mean = 0;
  std::int64_t samples = 0;
  /// The standard error. There is none until the samples differ.
  std::optional<double> error = {};

  /// Half the width of the 95% interval.
  std::optional<double> margin() const;
};

/// `counts` are of evenly spaced scores from 0 to 1, as above. Nothing if there are no samples.
std::optional<Score> score_of(std::span<const std::int64_t> counts);

/// Logistic Elo, which is infinite for a score of 0 or 1.
double elo_of(double score);
double score_at(double elo);

struct Elo {
  struct Confidence {
    double low = 0;  ///< The ends of the 95% interval, which may be infinite.
    double high = 0;
    double superiority = 0;  ///< The likelihood that the side is the stronger.
  };

  double difference = 0;
  std::optional<Confidence> confidence = {};
};

Elo estimate_elo(const Score& score);

}  // namespace gambeta::statistics
