#include "bench/study/value_fit.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <utility>

namespace gambeta::study {
namespace {

using Vector = std::vector<double>;
using Matrix = std::vector<Vector>;

double dot(const Vector& a, const Vector& b) { return std::inner_product(a.begin(), a.end(), b.begin(), 0.0); }

Vector times(const Matrix& matrix, const Vector& vector) {
  Vector product;
  for (const Vector& row : matrix) product.push_back(dot(row, vector));
  return product;
}

void add_square(Matrix& sum, const Vector& vector, double factor) {
  for (std::size_t row = 0; row < vector.size(); ++row) {
    for (std::size_t column = 0; column < vector.size(); ++column)
      sum[row][column] += factor * vector[row] * vector[column];
  }
}

/// By Gauss and Jordan. The matrix is positive definite, so no rows need swapping.
Matrix inverse(Matrix matrix) {
  for (std::size_t pivot = 0; pivot < matrix.size(); ++pivot) {
    const double divisor = std::exchange(matrix[pivot][pivot], 1);
    for (double& entry : matrix[pivot]) entry /= divisor;
    for (std::size_t row = 0; row < matrix.size(); ++row) {
      if (row == pivot) continue;
      const double factor = std::exchange(matrix[row][pivot], 0);
      for (std::size_t column = 0; column < matrix.size(); ++column)
        matrix[row][column] -= factor * matrix[pivot][column];
    }
  }
  return matrix;
}

/// The log-likelihood's slope and curvature at some weights, and the scatter of the games' own slopes.
struct Slopes {
  Slopes(std::span<const Sample> samples, const Vector& weights, const Vector& guess, double deviation)
      : gradient(weights.size()), curvature(weights.size(), Vector(weights.size())) {
    const double pull = 1 / (deviation * deviation);
    for (std::size_t index = 0; index < weights.size(); ++index) {
      gradient[index] = pull * (guess[index] - weights[index]);
      curvature[index][index] = pull;
    }
    // So a weight of which the games say nothing keeps the prior's wide interval.
    scatter = curvature;
    for (const Sample& sample : samples) {
      Vector inputs(sample.surplus.begin(), sample.surplus.end());
      inputs.push_back(1);
      const double expected = 1 / (1 + std::exp(-dot(inputs, weights)));
      const double surprise = sample.points - expected;
      for (std::size_t index = 0; index < inputs.size(); ++index) gradient[index] += surprise * inputs[index];
      add_square(curvature, inputs, expected * (1 - expected));
      add_square(scatter, inputs, surprise * surprise);
    }
  }

  Vector gradient;
  Matrix curvature;
  Matrix scatter;
};

}  // namespace

Estimate ValueFit::weight(std::size_t kind) const { return {weights[kind], z95 * std::sqrt(covariance[kind][kind])}; }

// Fieller's interval: the ratios r for which weight - r * unit does not differ significantly from zero.
std::optional<Estimate> ValueFit::ratio(std::size_t kind, std::size_t unit) const {
  const auto term = [&](std::size_t a, std::size_t b) {
    return weights[a] * weights[b] - z95 * z95 * covariance[a][b];
  };
  if (weights[unit] <= 0 || term(unit, unit) <= 0) return std::nullopt;
  const double middle = term(kind, unit) / term(unit, unit);
  const double half = std::sqrt(std::max(0.0, middle * middle - term(kind, kind) / term(unit, unit)));
  const double value = weights[kind] / weights[unit];
  return Estimate{value, half + std::abs(middle - value)};
}

ValueFit fit_values(std::span<const Sample> samples, std::vector<double> guess, double deviation) {
  constexpr int most_steps = 100;
  constexpr double settled = 1e-7;
  guess.push_back(0);
  ValueFit fit{.weights = Vector(guess.size()), .covariance = {}};
  for (int count = 0; count < most_steps; ++count) {
    const Slopes slopes(samples, fit.weights, guess, deviation);
    const Vector step = times(inverse(slopes.curvature), slopes.gradient);
    // Far from the optimum, a whole step of Newton's method can overshoot.
    const double length = std::sqrt(dot(step, step));
    for (std::size_t index = 0; index < step.size(); ++index) fit.weights[index] += step[index] / std::max(1.0, length);
    if (length < settled) break;
  }
  // The sandwich estimate, which needs no model of draws.
  const Slopes slopes(samples, fit.weights, guess, deviation);
  const Matrix bread = inverse(slopes.curvature);
  for (const Vector& row : bread) fit.covariance.push_back(times(bread, times(slopes.scatter, row)));
  return fit;
}

}  // namespace gambeta::study
