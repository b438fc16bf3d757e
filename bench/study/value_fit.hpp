#pragma once

#include <optional>
#include <span>
#include <vector>

// A logistic fit of results to material. docs/study.md gives the method.
namespace gambeta::study {

/// Standard errors on each side of a 95% interval.
inline constexpr double z95 = 1.96;

struct Sample {
  /// For each kind of piece, White's number less Black's.
  std::vector<int> surplus;
  /// White's: 0, 0.5 or 1.
  double points = 0;
};

/// A value, and how far its 95% interval reaches on the wider side.
struct Estimate {
  double value = 0;
  double margin = 0;
};

struct ValueFit {
  /// What one more piece of each kind adds to the log-odds of its side's score. The last is White's own advantage.
  std::vector<double> weights;
  std::vector<std::vector<double>> covariance;

  Estimate weight(std::size_t kind) const;
  /// One kind's weight over another's. Nothing while the unit's interval includes zero.
  std::optional<Estimate> ratio(std::size_t kind, std::size_t unit) const;
};

/// Each weight is drawn toward its `guess`, as by a normal prior with this deviation.
ValueFit fit_values(std::span<const Sample> samples, std::vector<double> guess, double deviation);

}  // namespace gambeta::study
